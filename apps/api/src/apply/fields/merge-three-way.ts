import {
  equal,
  isList,
  isMap,
  listAt,
  mapAt,
  type Path,
  toPointer,
  type Value,
  type ValueList,
  valueAt,
} from '@formwork/document';
import { childSchema, type Schema } from '@formwork/schemas';
import { each, type Indexes, type Matching, matchItems, type Versions } from './match-items.ts';

type Maybe = Value | undefined;

/** A field that both sides changed, to different values. A list item that one side lacks has that list's length. */
export interface Clash {
  readonly id: string;
  readonly path: Versions<Path>;
}

interface Place extends Clash {
  readonly schema: Schema | undefined;
}

export interface MergeOptions {
  /** Names the keys of lists. Without it, items go by their `name`. */
  readonly schema?: Schema;
  /** Ids of the clashes in which the cluster's value is kept. In all others the user's is. */
  readonly theirsWins?: ReadonlySet<string>;
}

/** Removing one of these maps removes only the keys that the base had, and keeps any that were added since. */
const LOOSE_MAPS = new Set(['/metadata/labels', '/metadata/annotations', '/data', '/binaryData', '/stringData']);

/** Carries my changes, from `base` to `mine`, over to their version, which changed from `stored` to `theirs`. */
export function mergeThreeWay(versions: Versions, options: MergeOptions = {}): { merged: Maybe; clashes: Clash[] } {
  const clashes: Clash[] = [];

  function merge(values: Versions, place: Place): Maybe {
    const { base, stored, mine, theirs } = values;
    if (equal(base, mine) || equal(mine, theirs)) return theirs;
    if (equal(stored, theirs)) return mine;
    const isMapLike = (value: Maybe): boolean => isMap(value) || (value === undefined && LOOSE_MAPS.has(place.id));
    if (isMapLike(mine) && isMapLike(theirs)) return mergeEntries(values, place);
    const lists = each(values, (value) => listAt(value, []));
    const matching = isList(mine) && isList(theirs) && matchItems(lists, place.schema);
    return matching ? mergeItems(lists, matching, place) : clash(values, place);
  }

  function clash({ mine, theirs }: Versions, { id, path }: Place): Maybe {
    clashes.push({ id, path });
    return options.theirsWins?.has(id) ? theirs : mine;
  }

  function mergeEntries(maps: Versions, { id, path, schema }: Place): Value {
    const keys = new Set([maps.theirs, maps.mine].flatMap((map) => Object.keys(mapAt(map, []))));
    const entries = [...keys].flatMap((key) => {
      const values = each(maps, (map) => valueAt(map, [key]));
      const below = each(path, (parent) => [...parent, key]);
      const merged = merge(values, { id: id + toPointer([key]), path: below, schema: childSchema(schema, key) });
      return merged === undefined ? [] : [[key, merged] as const];
    });
    return Object.fromEntries(entries);
  }

  function mergeItems(lists: Versions<ValueList>, { indexes, rekeyed }: Matching, { id, path, schema }: Place): Value {
    const shared = (side: Indexes, other: Indexes): string[] => [...side.keys()].filter((key) => other.has(key));
    const reordered = !equal(shared(indexes.mine, indexes.base), shared(indexes.base, indexes.mine));
    const order = reordered ? interleave(indexes.mine, indexes.theirs) : interleave(indexes.theirs, indexes.mine);
    return order
      .map((key) => {
        const at = each(indexes, (side) => side.get(key) ?? side.size);
        const items = each(lists, (list, side) => list[at[side]]);
        const below = each(path, (parent, side) => [...parent, at[side]]);
        const place = { id: id + toPointer([key]), path: below, schema: schema?.items };
        // Items of different keys may be different things after all, so their fields are not mixed.
        return rekeyed.has(key) ? clash(items, place) : merge(items, place);
      })
      .filter((item) => item !== undefined);
  }

  return { merged: merge(versions, { id: '', path: each(versions, () => []), schema: options.schema }), clashes };
}

/** The keys of `leading` in order, with those that only `other` has placed after the key that they follow there. */
function interleave(leading: Indexes, other: Indexes): string[] {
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
