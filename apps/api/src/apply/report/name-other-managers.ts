import { equal, formatPath, isMap, startsWith, type ValueMap, valueAt } from '@formwork/document';
import { type Finding, groupBy } from '@formwork/schemas';
import { isOwnManager, type OwnedField, ownedFields, readerOfFields, topmost } from '../fields/managed-fields.ts';
import { clusterFinding } from './refusal.ts';

const MOST_NAMED = 5;

/** An apply is checked after it is merged, so the cause of a refusal can be a field that the document does not have. */
export function noteMergedFields(errors: readonly Finding[], object: ValueMap, live: ValueMap): Finding[] {
  const refused = errors.map(({ path }) => path).filter((path) => path.length > 0);
  const inDocument = readerOfFields(live, object);
  const merged = othersFields(live).filter(
    (field) => inDocument(field) === undefined && refused.some((path) => startsWith(field.path, path)),
  );
  if (merged.length === 0) return [];
  const advice = 'If that is the cause, use "Open from cluster" and make the change there.';
  return [
    clusterFinding(
      'info',
      'merged',
      [],
      `The cluster checked this together with what your document lacks: ${listed(merged)}. ${advice}`,
    ),
  ];
}

/** An edit takes fields without asking, but a manager such as a GitOps controller will want them back. */
export function noteTakenFields(live: ValueMap, result: ValueMap): Finding[] {
  const valueAfter = readerOfFields(live, result);
  const parents = new Set([...ownedFields(live).values()].map((field) => field.parent?.id));
  const taken = othersFields(live).filter((field) => {
    const [before, after] = [valueAt(live, field.path), valueAfter(field)];
    // A list without keys is owned as a whole.
    const isWhole = !isMap(before) && !parents.has(field.id);
    return after === undefined || (isWhole && !equal(before, after));
  });
  if (taken.length === 0) return [];
  return [
    clusterFinding(
      'info',
      'taken',
      [],
      `This edit changes ${listed(taken)}. A manager that reconciles, such as Helm or a GitOps tool, may set it back.`,
    ),
  ];
}

function othersFields(live: ValueMap): OwnedField[] {
  return [...ownedFields(live).values()].filter((field) => field.owners.some(({ manager }) => !isOwnManager(manager)));
}

function listed(fields: readonly OwnedField[]): string {
  const all = topmost(fields);
  const byManagers = groupBy(all.slice(0, MOST_NAMED), ({ owners }) => [
    owners.map(({ manager }) => manager).join(', '),
  ]);
  const named = [...byManagers].map(
    ([managers, group]) => `${group.map(({ path }) => formatPath(path)).join(', ')} (managed by ${managers})`,
  );
  return named.join('; ') + (all.length > MOST_NAMED ? ` and ${all.length - MOST_NAMED} more` : '');
}
