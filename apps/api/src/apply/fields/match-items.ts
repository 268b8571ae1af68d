import { equal, isMap, toJson, type Value, type ValueList, valueAt } from '@formwork/document';
import type { Schema } from '@formwork/schemas';
import { itemKey } from './managed-fields.ts';

export interface Versions<T = Value | undefined> {
  /** The user's text before the edit. */
  readonly base: T;
  /** The base as the server stores it, with defaults filled in and `2048Mi` as `2Gi`. */
  readonly stored: T;
  readonly mine: T;
  readonly theirs: T;
}

export function each<T, U>(
  { base, stored, mine, theirs }: Versions<T>,
  map: (value: T, side: keyof Versions) => U,
): Versions<U> {
  return {
    base: map(base, 'base'),
    stored: map(stored, 'stored'),
    mine: map(mine, 'mine'),
    theirs: map(theirs, 'theirs'),
  };
}

/** A list's items by key, in order. */
export type Indexes = ReadonlyMap<string, number>;

export interface Matching {
  readonly indexes: Versions<Indexes>;
  /** Items that both sides changed, at least one of them in its key. They are listed under the base's key. */
  readonly rekeyed: ReadonlySet<string>;
}

/** Finds each item in every version of a list. Undefined for a list whose items cannot be told apart. */
export function matchItems(lists: Versions<ValueList>, schema: Schema | undefined): Matching | undefined {
  const names = schema?.['x-kubernetes-list-map-keys'] ?? ['name'];
  // A port with no protocol is stored with TCP, and is still the same port.
  const defaults = Object.fromEntries(names.map((name) => [name, schema?.items?.properties?.[name]?.default ?? null]));
  const hasKey = (item: Value): boolean => names.some((name) => valueAt(item, [name]) !== undefined);
  const keyOf = (item: Value): string => itemKey(isMap(item) ? { ...defaults, ...item } : item, names);
  const indexes = each(lists, (list): Indexes => new Map(list.map((item, index) => [keyOf(item), index])));
  const distinct = each(lists, (list, side) => list.every(hasKey) && indexes[side].size === list.length);
  if (Object.values(distinct).includes(false)) return undefined;

  const sides = each(lists, (list, side): Side => ({ list, indexes: indexes[side] }));
  const mine = findSuccessors(sides.base, sides.mine, names);
  const theirs = findSuccessors(sides.stored, sides.theirs, names);
  const isRekeyed = (key: string): boolean => {
    const items = each(sides, (side) => side.list[side.indexes.get(key) ?? -1]);
    const changedByBoth = !equal(items.base, items.mine) && !equal(items.stored, items.theirs);
    const agreed = indexes.theirs.has(mine.get(key) ?? '') || indexes.mine.has(theirs.get(key) ?? '');
    return changedByBoth && !agreed;
  };
  const rekeyed = new Set([...mine.keys(), ...theirs.keys()].filter(isRekeyed));
  const underOldKeys = (side: Indexes, successors: ReadonlyMap<string, string>): Indexes => {
    const oldKeys = new Map([...rekeyed].map((key) => [successors.get(key), key]));
    return new Map([...side].map(([key, index]) => [oldKeys.get(key) ?? key, index]));
  };
  return {
    indexes: { ...indexes, mine: underOldKeys(indexes.mine, mine), theirs: underOldKeys(indexes.theirs, theirs) },
    rekeyed,
  };
}

interface Side {
  readonly list: ValueList;
  readonly indexes: Indexes;
}

/** A changed key reads as one item gone and another added. Gives the new key for each old one. */
function findSuccessors(before: Side, after: Side, keyNames: readonly string[]): Map<string, string> {
  // A port is known by its name, an environment variable by its value, and either one by its place.
  const likeness = (item: Value | undefined): string =>
    keyNames.includes('name') && isMap(item)
      ? toJson({ ...item, name: null })
      : toJson(valueAt(item, ['name']) ?? null);
  const traits = [(side: Side, index: number) => likeness(side.list[index]), (_: Side, index: number) => `${index}`];
  const successors = new Map<string, string>();
  for (const traitOf of traits) {
    const taken = new Set(successors.values());
    const added = new Map<string, string[]>();
    for (const [key, index] of after.indexes) {
      if (before.indexes.has(key) || taken.has(key)) continue;
      const trait = traitOf(after, index);
      const alike = added.get(trait) ?? [];
      added.set(trait, alike);
      alike.push(key);
    }
    for (const [key, index] of before.indexes) {
      const isGone = !after.indexes.has(key) && !successors.has(key);
      const successor = isGone && added.get(traitOf(before, index))?.shift();
      if (successor) successors.set(key, successor);
    }
  }
  return successors;
}
