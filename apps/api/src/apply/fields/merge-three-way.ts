import { equal, isList, isMap, type Path, toPointer, type Value, type ValueList, valueAt } from '@formwork/document';
import { itemKey } from './managed-fields.ts';

type Maybe = Value | undefined;

export interface Versions<T = Maybe> {
  readonly base: T;
  readonly mine: T;
  readonly theirs: T;
}

/** A field that both sides changed, to different values. A list item that one side lacks has that list's length. */
export interface Clash {
  readonly id: string;
  readonly path: Versions<Path>;
}

export interface MergeOptions {
  /** The keys of the list at a path of theirs, where they are known. */
  keysOf(path: Path): readonly string[] | undefined;
  /** Ids of the clashes that go their way. All others go mine. */
  readonly theirsWins: ReadonlySet<string>;
}

/** Maps whose keys stand alone, so that dropping the map means dropping the keys that were seen in it. */
const LOOSE_MAPS = new Set(['/metadata/labels', '/metadata/annotations', '/data', '/binaryData']);

/** Carries my changes from the base over to their version. */
export function mergeThreeWay(versions: Versions, options: MergeOptions): { merged: Maybe; clashes: Clash[] } {
  const clashes: Clash[] = [];

  function merge(values: Versions, path: Versions<Path>, id: string): Maybe {
    const { base, mine, theirs } = values;
    if (equal(base, mine) || equal(mine, theirs)) return theirs;
    if (equal(base, theirs)) return mine;
    const asMap = (value: Maybe): Maybe => (value === undefined && LOOSE_MAPS.has(id) ? {} : value);
    const [myMap, theirMap] = [asMap(mine), asMap(theirs)];
    if (isMap(myMap) && isMap(theirMap)) {
      const entries = [...new Set([...Object.keys(theirMap), ...Object.keys(myMap)])].flatMap((key) => {
        const below = each(values, (value) => valueAt(value, [key]));
        const merged = merge(
          below,
          each(path, (parent) => [...parent, key]),
          id + toPointer([key]),
        );
        return merged === undefined ? [] : [[key, merged] as const];
      });
      return Object.fromEntries(entries);
    }
    if (isList(mine) && isList(theirs)) {
      const lists = { base: isList(base) ? base : [], mine, theirs };
      const keys = options.keysOf(path.theirs) ?? ['name'];
      if (Object.values(lists).every((list) => isKeyedBy(list, keys))) return mergeItems(lists, keys, path, id);
    }
    clashes.push({ id, path });
    return options.theirsWins.has(id) ? theirs : mine;
  }

  function mergeItems(lists: Versions<ValueList>, keys: readonly string[], path: Versions<Path>, id: string): Maybe {
    const indexes = each(lists, (list) => new Map(list.map((item, index) => [itemKey(item, keys), index])));
    const shared = (side: Map<string, number>, other: Map<string, number>): string[] =>
      [...side.keys()].filter((key) => other.has(key));
    const reordered = !equal(shared(indexes.mine, indexes.base), shared(indexes.base, indexes.mine));
    const order = reordered ? interleave(indexes.mine, indexes.theirs) : interleave(indexes.theirs, indexes.mine);
    return order
      .map((key) => {
        const at = each(indexes, (side) => side.get(key) ?? side.size);
        const items = each(lists, (list, side) => list[at[side]]);
        return merge(
          items,
          each(path, (parent, side) => [...parent, at[side]]),
          id + toPointer([key]),
        );
      })
      .filter((item) => item !== undefined);
  }

  return { merged: merge(versions, { base: [], mine: [], theirs: [] }, ''), clashes };
}

function each<T, U>(versions: Versions<T>, map: (value: T, side: keyof Versions) => U): Versions<U> {
  return { base: map(versions.base, 'base'), mine: map(versions.mine, 'mine'), theirs: map(versions.theirs, 'theirs') };
}

function isKeyedBy(list: ValueList, keys: readonly string[]): boolean {
  const keyed = list.every((item) => keys.some((key) => valueAt(item, [key]) !== undefined));
  return keyed && new Set(list.map((item) => itemKey(item, keys))).size === list.length;
}

/** The keys of `leading` in order, with those that only `other` has placed after the key that they follow there. */
function interleave(leading: Map<string, number>, other: Map<string, number>): string[] {
  const followers = new Map<string | undefined, string[]>([[undefined, []]]);
  let anchor: string | undefined;
  for (const key of other.keys()) {
    if (leading.has(key)) {
      anchor = key;
      followers.set(key, []);
    } else followers.get(anchor)?.push(key);
  }
  return [
    ...(followers.get(undefined) ?? []),
    ...[...leading.keys()].flatMap((key) => [key, ...(followers.get(key) ?? [])]),
  ];
}
