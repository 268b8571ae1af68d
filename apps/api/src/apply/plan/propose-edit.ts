import {
  applyEdits,
  type Edit,
  equal,
  isMap,
  type Path,
  parseFile,
  toPointer,
  toYaml,
  type ValueMap,
  valueAt,
} from '@formwork/document';
import { secretPaths } from '@formwork/schemas/fields';
import { editable } from '../fields/editable.ts';
import { ownedFields } from '../fields/managed-fields.ts';
import { type Clash, mergeThreeWay } from '../fields/merge-three-way.ts';
import { replacePaths } from '../fields/replace-paths.ts';
import { buildPayload } from '../prepare/build-payload.ts';
import { noteTakenFields } from '../report/name-other-managers.ts';
import { clusterFinding } from '../report/refusal.ts';
import type { Doubt, Outcome, Proposal, Subject } from './proposal.ts';
import { readStoredBase } from './read-stored-base.ts';
import { uidOf } from './receipt.ts';

const CHANGED_MEANWHILE =
  'It has changed in the cluster since you opened it. Changes to other fields are kept. Refresh it to see them.';

/** Plans a patch of what the user changed since `opened`. What others changed meanwhile stays. */
export async function proposeEdit(subject: Subject, live: ValueMap, opened: ValueMap): Promise<Proposal> {
  const { remote, payload, item } = subject;
  const base = restoreWithheld(buildPayload(opened, remote.ref), subject);
  const { stored, schema } = equal(base, payload)
    ? { stored: base }
    : await readStoredBase(remote, live, base, subject.definition);
  const owned = new Map([...ownedFields(live).values()].map((field) => [toPointer(field.path), field]));
  const managersOf = (path: Path): string[] => {
    const managers = owned.get(toPointer(path))?.managersWithin;
    if (managers || path.length === 0 || valueAt(live, path) === undefined) return [...(managers ?? [])];
    return managersOf(path.slice(0, -1));
  };

  const merge = async (chosen: readonly Doubt[]): Promise<Outcome & { clashes: Clash[] }> => {
    const theirsWins = new Set(chosen.map((doubt) => doubt.id));
    const { merged, clashes } = mergeThreeWay({ base, stored, mine: payload, theirs: live }, { schema, theirsWins });
    const write = isMap(merged) && !equal(merged, live) ? remote.patch(live, merged) : undefined;
    const dryRun = write ? await write('dry-run') : { object: live, warnings: [] };
    const yielded = clashes.filter((clash) => theirsWins.has(clash.id));
    const yaml = yielded.length > 0 ? (adopt(subject, yielded) ?? toYaml(editable(dryRun.object))) : undefined;
    return { write, dryRun, edited: { uid: uidOf(live), yaml }, clashes };
  };

  const { clashes, ...outcome } = await merge([]);
  return {
    ...outcome,
    concerns: item.document.base?.uid === uidOf(live) ? [] : ['recreated'],
    doubts: clashes.map(({ id, path }) => ({
      reason: 'clash',
      id,
      path: path.mine,
      minePath: path.mine,
      livePath: path.theirs,
      managers: managersOf(path.theirs),
    })),
    notes: [
      ...(subject.receipt && !subject.known
        ? [clusterFinding('info', 'changed-meanwhile', [], CHANGED_MEANWHILE)]
        : []),
      ...(clashes.length === 0 ? noteTakenFields(live, outcome.dryRun.object) : []),
    ],
    decide: merge,
  };
}

/** A stored base has null for each Secret value. While the live object is as it was last seen, it has those values. */
function restoreWithheld(base: ValueMap, { live, known, packs }: Subject): ValueMap {
  if (!live || !known) return base;
  const withheld = secretPaths(live, packs).filter((path) => valueAt(base, path) === null);
  return replacePaths(
    base,
    withheld.map((path) => [path, valueAt(live, path)]),
  );
}

/** The user's text with the cluster's side of some clashes written in, if it can be spliced. */
function adopt({ item, payload, live }: Subject, clashes: readonly Clash[]): string | undefined {
  if (clashes.some(({ path }) => !equal(valueAt(item.object, path.mine), valueAt(payload, path.mine))))
    return undefined;
  const edits = clashes.map(({ path }): Edit => {
    const value = valueAt(live, path.theirs);
    if (value === undefined) return { op: 'remove', path: path.mine };
    const newItem = typeof path.mine.at(-1) === 'number' && valueAt(payload, path.mine) === undefined;
    return { op: newItem ? 'insert' : 'set', path: path.mine, value };
  });
  // Removals go last, and from the end, so that no index shifts under a later edit.
  const removals = edits.filter((edit) => edit.op === 'remove');
  removals.sort((a, b) => toPointer(b.path).localeCompare(toPointer(a.path), 'en', { numeric: true }));
  const ordered = [...edits.filter((edit) => edit.op !== 'remove'), ...removals];
  const result = applyEdits(parseFile(item.document.yaml), 0, ordered);
  return result.ok ? result.file.text : undefined;
}
