import { applyEdits, formatPath, parseFile, toYaml, type ValueMap } from '@formwork/document';
import type { Pack } from '@formwork/schemas';
import { ApiError } from '../api-error.ts';
import type { Connection } from '../cluster/connection.ts';
import { readDefinitions } from '../cluster/read-definitions.ts';
import { resourcePath, type ServedKind } from '../cluster/resource-path.ts';
import type { OpenRequest, OpenResponse } from '../contract/apply.ts';
import { editable } from './fields/editable.ts';
import { mergeThreeWay } from './fields/merge-three-way.ts';
import { readStoredBase } from './plan/read-stored-base.ts';
import { receiptFor, uidOf } from './plan/receipt.ts';
import { buildPayload } from './prepare/build-payload.ts';
import { readResource } from './prepare/read-document.ts';
import { parseObject, RemoteObject } from './remote-object.ts';
import { Unsendable } from './report/refusal.ts';

/** Reads a live object for editing. One that is open already has the cluster's changes merged into its text. */
export async function openObject(
  connection: Connection,
  kind: ServedKind,
  { object: { name, namespace = connection.namespace }, refresh }: OpenRequest,
  packs: readonly Pack[],
): Promise<OpenResponse> {
  const live = parseObject(await connection.read({ path: resourcePath(kind, namespace, name) }));
  const opened = {
    base: { cluster: connection.server, uid: uidOf(live), yaml: toYaml(editable(live)) },
    receipt: receiptFor(connection.server, live, () => true, packs),
  };
  if (!refresh) return opened;

  const remote = new RemoteObject(connection, kind, name, namespace);
  const [base, mine] = [readText(refresh.base), readText(refresh.yaml)];
  const { stored, schema } = await readStoredBase(remote, live, buildPayload(base, remote.ref), async () =>
    (await readDefinitions(connection, kind.apiVersion, [kind])).at(0),
  );
  const { merged = null, clashes } = mergeThreeWay({ base, stored, mine, theirs: editable(live) }, { schema });
  const spliced = applyEdits(parseFile(refresh.yaml), 0, [{ op: 'set', path: [], value: merged }]);
  const yaml = spliced.ok ? spliced.file.text : toYaml(merged);
  return { ...opened, refreshed: { yaml, clashes: clashes.map(({ path }) => formatPath(path.mine)) } };
}

function readText(yaml: string): ValueMap {
  try {
    return readResource(yaml).object;
  } catch (error) {
    throw error instanceof Unsendable ? new ApiError('bad-request', error.message) : error;
  }
}
