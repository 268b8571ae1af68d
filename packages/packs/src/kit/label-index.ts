import { listAt, mapAt, type Path, stringAt, stringsAt, type Value, type ValueList } from '@formwork/document';
import type { Resource } from '@formwork/schemas';
import { createSlipFinder, stemOf } from '@formwork/schemas/references';
import { meetsRequirement } from './meets-requirement.ts';
import { NamespacedGroups } from './per-workspace.ts';

export type Labels = ReadonlyMap<string, string>;

/** What a selector can pick: an object or, for a workload, its pods. */
export interface Labelled {
  readonly resource: Resource;
  readonly labels: Labels;
  readonly labelsPath: Path;
  /** Labels that the object holds in another place, which people select by mistake. */
  readonly decoys: Labels;
}

export interface Selector {
  readonly labels: Labels;
  readonly tests: ValueList;
}

export interface LabelIndex<Member> {
  readonly size: number;
  /** The same question gives the same list. */
  select(selector: Selector, namespace: string | undefined): readonly Member[];
  /** A few members that share a value with the selector, or nearly do, or have the name. */
  near(selector: Selector, namespace: string | undefined, name: string | undefined): Member[];
}

/** Controllers give these to pods, so no template shows them. */
const GIVEN_AT_RUN_TIME =
  /^((statefulset|apps|batch)\.kubernetes\.io\/.*|(rollouts-)?pod-template-(hash|generation)|controller-(revision-hash|uid)|job-name)$/;
const MOST_NEAR = 12;

export function labelsAt(root: Value | undefined, path: Path): Labels {
  return new Map(
    Object.entries(mapAt(root, path)).map(([key, value]) => [key, typeof value === 'object' ? '' : String(value)]),
  );
}

/** Reads `matchLabels` and `matchExpressions`, leaving out what only a running pod can answer. */
export function readSelector(selector: Value | undefined): Selector {
  return {
    labels: new Map([...labelsAt(selector, ['matchLabels'])].filter(([key]) => !GIVEN_AT_RUN_TIME.test(key))),
    tests: listAt(selector, ['matchExpressions']).filter(
      (test) => !GIVEN_AT_RUN_TIME.test(stringAt(test, ['key']) ?? ''),
    ),
  };
}

export function selectorMatches({ labels, tests }: Selector, held: Labels): boolean {
  return (
    [...labels].every(([key, value]) => held.get(key) === value) &&
    tests.every((test) => meetsRequirement(test, held.get(stringAt(test, ['key']) ?? '')))
  );
}

/** Sets of index keys. Each member that the selector picks is under some key of every set. */
function keySets({ labels, tests }: Selector): string[][] {
  const tested = tests.flatMap((test) => {
    const [key, operator] = [stringAt(test, ['key']), stringAt(test, ['operator'])];
    if (operator === 'In') return [[...new Set(stringsAt(test, ['values']))].map((value) => `label ${key}=${value}`)];
    return operator === 'Exists' ? [[`key ${key}`]] : [];
  });
  return [...[...labels].map(([key, value]) => [`label ${key}=${value}`]), ...tested, ['any']];
}

const firstWord = (value: string): string | undefined => value.split('-')[0];

export function indexLabels<Member extends Labelled>(members: readonly Member[]): LabelIndex<Member> {
  const groups = new NamespacedGroups<Member>();
  for (const member of members) {
    const { name = '', namespace } = member.resource;
    const keys = [...member.labels].flatMap(([key, value]) => [
      `label ${key}=${value}`,
      `key ${key}`,
      `value ${value}`,
      `first ${firstWord(value)}`,
    ]);
    const decoys = [...member.decoys.values()].map((value) => `value ${value}`);
    for (const key of new Set(['any', `name ${stemOf(name)}`, ...keys, ...decoys])) groups.add(key, namespace, member);
  }
  const answers = new Map<string, readonly Member[]>();
  let slipsOf: ((typed: string) => string[]) | undefined;
  return {
    size: members.length,
    select(selector, namespace) {
      const sets = keySets(selector);
      const question = JSON.stringify([namespace, sets, selector.tests], (_, value) =>
        typeof value === 'bigint' ? `${value}` : value,
      );
      const known = answers.get(question);
      if (known) return known;
      const sizeOf = (keys: readonly string[]): number =>
        keys.reduce((sum, key) => sum + groups.count(key, namespace), 0);
      const fewest = sets.reduce((best, keys) => (sizeOf(keys) < sizeOf(best) ? keys : best));
      const answer = fewest
        .flatMap((key) => groups.get(key, namespace))
        .filter(({ labels }) => selectorMatches(selector, labels));
      answers.set(question, answer);
      return answer;
    },
    near({ labels }, namespace, name = '') {
      slipsOf ??= createSlipFinder(members.flatMap((member) => [...member.labels.values()]));
      const values = [...labels.values()].flatMap((value) => [value, ...(slipsOf?.(value) ?? [])]);
      const keys = [
        `name ${stemOf(name)}`,
        ...values.flatMap((value) => [`value ${value}`, `first ${firstWord(value)}`]),
      ];
      return [...new Set(keys.flatMap((key) => groups.get(key, namespace, MOST_NEAR)))];
    },
  };
}
