import { formatPath, stringAt, type ValueMap } from '@formwork/document';
import { apiVersionOf, type Finding } from '@formwork/schemas';
import { withoutPaths } from '../fields/replace-paths.ts';
import { findPrunedNulls, holdsNull } from '../prepare/find-pruned-nulls.ts';
import { readResource } from '../prepare/read-document.ts';
import type { Write } from '../remote-object.ts';
import { clusterFinding } from '../report/refusal.ts';
import type { Outcome, Proposal, Subject } from './proposal.ts';
import { proposeApply } from './propose-apply.ts';
import { proposeEdit } from './propose-edit.ts';
import { uidOf } from './receipt.ts';

/** Picks how a document goes: as a create, as a patch of the object that it was opened from, or by server-side apply. */
export async function propose(subject: Subject): Promise<Proposal> {
  const { item, remote, live, definition } = subject;
  if (!item.identity.name)
    return live
      ? plainly({ dryRun: { object: live, warnings: [] }, write: undefined })
      : create(remote.create(subject.payload));

  const { base } = item.document;
  const opened = base?.cluster === remote.connection.server ? readResource(base.yaml) : undefined;
  const isOriginal =
    opened?.identity.name === remote.ref.name &&
    opened.identity.kind === remote.ref.kind &&
    apiVersionOf(opened.identity) === remote.ref.apiVersion &&
    (opened.identity.namespace ?? remote.ref.namespace) === remote.ref.namespace;
  if (live && isOriginal) return proposeEdit(subject, live, opened.object);

  const nulls = holdsNull(subject.payload) ? findPrunedNulls(subject.payload, await definition()) : [];
  const payload = withoutPaths(subject.payload, nulls);
  const proposal = live
    ? await proposeApply({ ...subject, payload }, live)
    : await create(remote.apply(payload, undefined, false));
  const isCopy = opened && !isOriginal && (!live || uidOf(live) !== base?.uid);
  const notes = nulls.map((path) => {
    const message = `The null at ${formatPath(path)} is left out, as a create would do. kubectl apply --server-side would send it, and may be refused.`;
    return clusterFinding('warning', 'null-dropped', path, message);
  });
  if (isOriginal) return { ...proposal, notes, concerns: ['deleted'] };
  if (!isCopy) return { ...proposal, notes };
  return { ...proposal, notes: [...notes, copyNote(opened.object)], concerns: live ? ['name-taken'] : [] };
}

async function create(write: Write): Promise<Proposal> {
  return plainly({ write, dryRun: await write('dry-run') });
}

function plainly(outcome: Outcome): Proposal {
  return { ...outcome, concerns: [], doubts: [], notes: [], decide: async () => outcome };
}

function copyNote(original: ValueMap): Finding {
  const name = stringAt(original, ['metadata', 'name']);
  const message = `A new name or namespace makes a new object. "${name}", which this was opened from, stays as it is.`;
  return clusterFinding('info', 'copy', ['metadata', 'name'], message);
}
