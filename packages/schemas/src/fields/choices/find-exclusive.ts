import { groupBy } from '../../group-by.ts';
import type { Choice } from '../../model/hint.ts';
import { listWords } from '../../wording.ts';
import { labelFor } from '../label-for.ts';
import type { Questioned, Supposition } from './question-schema.ts';
import { branchesOf } from './schema-constraint.ts';

/** Fields that are set or left out together. */
type Group = readonly string[];

interface Branch {
  fields: Group;
  /** The place of its first group among all groups. */
  readonly index: number;
  /** For each group, whether it cannot stand beside this branch. */
  readonly clashes: readonly boolean[];
}

const NAMED_IN_LABEL = 3;

const all = (fields: Group, fact: boolean): Supposition[] => fields.map((field) => [field, fact]);

/** The fields that only one branch of a `oneOf` requires go together. Every other field stands alone. */
function groupsOf({ schema }: Questioned, free: readonly string[]): Group[] {
  const lists = [schema, ...branchesOf(schema)].flatMap(({ oneOf = [] }) => oneOf.map(({ required = [] }) => required));
  const groups = groupBy(free, (field) => {
    const [list, ...others] = lists.filter((required) => required.includes(field));
    return [list && others.length === 0 ? list : field];
  });
  return [...groups.values()];
}

function choiceAmong(branches: readonly Group[], { refuses }: Questioned): Choice {
  const options = branches.map((fields) => ({ label: fields.map(labelFor).join(' + '), fields }));
  const names = branches.map(([first = '']) => labelFor(first));
  return {
    label: names.length <= NAMED_IN_LABEL ? listWords(names, 'or') : 'One of',
    mode: refuses(...all(branches.flat(), false)) ? 'exactly-one' : 'at-most-one',
    options,
  };
}

/** The sets of `free` fields of which no two can stand together. */
export function findExclusive(questioned: Questioned, free: readonly string[]): Choice[] {
  const { refuses } = questioned;
  const groups = groupsOf(questioned, free).filter((group) => !refuses(...all(group, true)));

  // Groups that clash with just the same others, and so not with each other, make one branch.
  const byClashes = new Map<string, Branch>();
  for (const [index, group] of groups.entries()) {
    const clashes = groups.map((other) => other !== group && refuses(...all([...group, ...other], true)));
    if (!clashes.includes(true)) continue;
    const branch = byClashes.get(clashes.join()) ?? { clashes, index, fields: [] };
    branch.fields = [...branch.fields, ...group];
    byClashes.set(clashes.join(), branch);
  }

  const sets: Branch[][] = [];
  for (const branch of byClashes.values()) {
    const set = sets.find((members) => members.every(({ index }) => branch.clashes[index]));
    if (set) set.push(branch);
    else sets.push([branch]);
  }
  return sets
    .filter((set) => set.length > 1)
    .map((set) =>
      choiceAmong(
        set.map(({ fields }) => fields),
        questioned,
      ),
    );
}
