import {
  equal,
  fromJson,
  isList,
  isMap,
  mapAt,
  type Path,
  stringAt,
  toJson,
  toPointer,
  type Value,
  type ValueMap,
  valueAt,
} from '@formwork/document';
import { ApiError } from '../api-error.ts';
import type { Connection } from '../cluster/connection.ts';
import type { ClusterRequest } from '../cluster/open-request.ts';
import { resourcePath, type ServedKind } from '../cluster/resource-path.ts';
import type { ObjectRef } from '../contract/apply.ts';
import { APPLY_MANAGER, EDIT_MANAGER } from './fields/managed-fields.ts';
import { Refusal } from './report/refusal.ts';

export interface Answer {
  readonly object: ValueMap;
  readonly warnings: readonly string[];
}

/** A write that is ready to go, for real or as a dry run. Throws a `Refusal`. */
export type Write = (mode: 'dry-run' | 'real') => Promise<Answer>;

/** One object's place in a cluster. Each write holds only for the version that it was made from. */
export class RemoteObject {
  readonly connection: Connection;
  readonly ref: ObjectRef;
  readonly #kind: ServedKind;

  constructor(connection: Connection, kind: ServedKind, name: string, namespace: string) {
    this.connection = connection;
    this.ref = { apiVersion: kind.apiVersion, kind: kind.kind, name, ...(kind.namespaced && { namespace }) };
    this.#kind = kind;
  }

  async get(): Promise<ValueMap | undefined> {
    try {
      return (await this.#send({ path: this.#path(this.ref.name) })).object;
    } catch (error) {
      if (error instanceof Refusal && error.status === 404) return undefined;
      throw error;
    }
  }

  apply(payload: ValueMap, live: ValueMap | undefined, force: boolean): Write {
    // A create ignores `resourceVersion`. No object has version 1, so one that was created meanwhile gives a conflict.
    const version: ValueMap = live
      ? { uid: metadataOf(live, 'uid'), resourceVersion: metadataOf(live, 'resourceVersion') }
      : { resourceVersion: '1' };
    const body = toJson({ ...payload, metadata: { ...mapAt(payload, ['metadata']), ...version } });
    return this.#write({
      method: 'PATCH',
      path: this.#path(this.ref.name),
      query: { fieldManager: APPLY_MANAGER, force: String(force) },
      contentType: 'application/apply-patch+yaml',
      body,
    });
  }

  create(payload: ValueMap): Write {
    return this.#write({
      method: 'POST',
      path: this.#path(),
      query: { fieldManager: APPLY_MANAGER },
      body: toJson(payload),
    });
  }

  /** Sends only the differences. Ownership is the server's to work out. */
  patch(live: ValueMap, wanted: ValueMap): Write {
    const changes = jsonPatch(live, wanted).filter(({ path }) => !String(path).startsWith('/metadata/managedFields'));
    const guard = { op: 'replace', path: '/metadata/resourceVersion', value: metadataOf(live, 'resourceVersion') };
    return this.#write({
      method: 'PATCH',
      path: this.#path(this.ref.name),
      query: { fieldManager: EDIT_MANAGER },
      contentType: 'application/json-patch+json',
      body: toJson([...changes, guard]),
    });
  }

  #write(request: ClusterRequest): Write {
    return (mode) => {
      const dryRun = mode === 'real' ? undefined : 'All';
      return this.#send({ ...request, query: { ...request.query, fieldValidation: 'Strict', dryRun } });
    };
  }

  #path(name?: string): string[] {
    return resourcePath(this.#kind, this.ref.namespace, name);
  }

  async #send(request: ClusterRequest): Promise<Answer> {
    const response = await this.connection.send(request);
    if (response.status >= 300) throw new Refusal(response);
    const object = parseObject(response.text);
    // A proxy may answer 200 with an empty object or a `Status`, whatever became of the request.
    if (object.kind !== this.ref.kind || metadataOf(object, 'name') !== this.ref.name) {
      const message = `The answer was not the ${this.ref.kind} that was asked for. A proxy may have answered in the cluster's place.`;
      throw new ApiError('cluster-error', message);
    }
    return { object, warnings: response.warnings };
  }
}

/** The RFC 6902 operations that turn one value into another. Unlike a merge patch, they can set a null. */
function jsonPatch(before: Value | undefined, after: Value | undefined, at: Path = []): ValueMap[] {
  if (equal(before, after)) return [];
  const path = toPointer(at);
  if (after === undefined) return [{ op: 'remove', path }];
  if (before === undefined) return [{ op: 'add', path, value: after }];
  if (isMap(before) && isMap(after)) {
    const keys = new Set([...Object.keys(before), ...Object.keys(after)]);
    return [...keys].flatMap((key) => jsonPatch(valueAt(before, [key]), valueAt(after, [key]), [...at, key]));
  }
  if (isList(before) && isList(after) && before.length === after.length) {
    return after.flatMap((item, index) => jsonPatch(before[index], item, [...at, index]));
  }
  return [{ op: 'replace', path, value: after }];
}

function metadataOf(live: ValueMap, field: string): string {
  return stringAt(live, ['metadata', field]) ?? '';
}

export function parseObject(text: string): ValueMap {
  try {
    const object = fromJson(text);
    if (isMap(object)) return object;
  } catch {
    // The parser's own message would quote the text, which may hold Secret values.
  }
  throw new ApiError('cluster-error', 'The cluster did not answer with a Kubernetes object.');
}
