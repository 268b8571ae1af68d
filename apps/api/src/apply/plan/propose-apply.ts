import { equal, type ValueMap, valueAt } from '@formwork/document';
import { withoutServerMetadata } from '../fields/editable.ts';
import {
  APPLY_MANAGER,
  isOwnManager,
  type OwnedField,
  ownedFields,
  readerOfFields,
  topmost,
} from '../fields/managed-fields.ts';
import { withoutPaths } from '../fields/replace-paths.ts';
import type { Answer, Write } from '../remote-object.ts';
import { locateField } from '../report/explain-refusal.ts';
import { parseFieldPath } from '../report/parse-field-path.ts';
import { Refusal } from '../report/refusal.ts';
import { findLeftovers } from './find-leftovers.ts';
import type { Doubt, Outcome, Proposal, Subject } from './proposal.ts';
import { hadField } from './receipt.ts';

/** Plans a server-side apply over an object that exists. */
export async function proposeApply(subject: Subject, live: ValueMap): Promise<Proposal> {
  const { remote, payload, receipt, known } = subject;
  const { write, dryRun, conflicts } = await dryRunApply(subject, live);
  const documentHad = hadField(receipt);
  const leftovers = await findLeftovers(remote, live, dryRun.object, documentHad);
  const isOurs = (field: OwnedField): boolean => documentHad(field) && [...field.managersWithin].every(isOwnManager);

  // Apply cannot drop another manager's field. One patch makes the whole change, and the apply then only claims fields.
  const removing = async (chosen: readonly Doubt[]): Promise<Outcome> => {
    const paths = [...leftovers.filter(isOurs), ...chosen].map((field) => field.path);
    if (paths.length === 0) return { dryRun, write: changesNothing(live, dryRun.object) ? undefined : write };
    const patch = remote.patch(live, withoutPaths(dryRun.object, paths));
    const patchThenClaim: Write = async (mode) => {
      const patched = await patch(mode);
      const warnings = ['The change was made, but Formwork could not record itself as the manager. Apply again.'];
      return remote
        .apply(
          payload,
          patched.object,
          conflicts.length > 0,
        )(mode)
        .catch(() => ({ ...patched, warnings }));
    };
    const { object, warnings } = await patch('dry-run');
    return { dryRun: { object, warnings: [...dryRun.warnings, ...warnings] }, write: patchThenClaim };
  };

  const outcome = await removing([]);
  const before = ownedFields(live);
  const after = ownedFields(outcome.dryRun.object);
  const valueAfter = readerOfFields(live, outcome.dryRun.object);
  // A field that falls back to its default is lost too.
  const isLost = (field: OwnedField): boolean =>
    !after.has(field.id) && !equal(valueAfter(field), valueAt(live, field.path));
  const unseen = [...before.values()].filter(
    (field) => field.owners.length > 0 && isLost(field) && !documentHad(field),
  );
  return {
    ...outcome,
    concerns: known ? [] : [receipt ? 'changed' : 'unknown'],
    doubts: [
      ...conflicts.filter((conflict) => !conflict.managers.every(isOwnManager)),
      ...topmost(unseen).map((field) => doubtAbout(field, 'unseen')),
      ...leftovers
        .filter((field) => !isOurs(field))
        .map((field) => ({ ...doubtAbout(field, 'kept'), livePath: before.get(field.id)?.path })),
    ],
    notes: [],
    decide: removing,
  };
}

/** Forces only when a plain dry run met conflicts, so that the real write can take no field that was not listed. */
async function dryRunApply(
  { remote, payload, item }: Subject,
  live: ValueMap,
): Promise<{ write: Write; dryRun: Answer; conflicts: Doubt[] }> {
  try {
    const write = remote.apply(payload, live, false);
    return { write, dryRun: await write('dry-run'), conflicts: [] };
  } catch (error) {
    if (!(error instanceof Refusal && error.isFieldConflict)) throw error;
    const managersByField = new Map<string, Set<string>>();
    for (const { field, message } of error.causes) {
      const manager = /"((?:[^"\\]|\\.)*)"/.exec(message)?.[1] ?? message;
      managersByField.set(field, (managersByField.get(field) ?? new Set<string>()).add(manager));
    }
    const conflicts = [...managersByField].map(
      ([field, managers]): Doubt => ({
        reason: 'conflict',
        id: field,
        managers: [...managers],
        path: locateField(field, item.object),
        livePath: parseFieldPath(field, live),
        minePath: parseFieldPath(field, payload),
      }),
    );
    const write = remote.apply(payload, live, true);
    return { write, dryRun: await write('dry-run'), conflicts };
  }
}

function doubtAbout({ id, path, managersWithin }: OwnedField, reason: 'unseen' | 'kept'): Doubt {
  return { reason, id, path, livePath: path, minePath: undefined, managers: [...managersWithin] };
}

function changesNothing(live: ValueMap, result: ValueMap): boolean {
  const claimed = (object: ValueMap): string[] =>
    [...ownedFields(object).values()]
      .flatMap((field) => (field.managersWithin.has(APPLY_MANAGER) ? [field.id] : []))
      .sort();
  return equal(withoutServerMetadata(live), withoutServerMetadata(result)) && equal(claimed(live), claimed(result));
}
