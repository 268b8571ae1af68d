import { isList, isMap, type Path, type Value, type ValueMap } from '@formwork/document';

/** A path's new value, or undefined to remove it. */
export type Replacement = readonly [path: Path, value: Value | undefined];

/** A copy with existing paths replaced. Every index counts in the original, so removals do not shift each other. */
export function replacePaths(object: ValueMap, replacements: readonly Replacement[]): ValueMap {
  const result = replaceFrom(object, replacements, 0);
  return isMap(result) ? result : object;
}

export function withoutPaths(object: ValueMap, paths: readonly Path[]): ValueMap {
  return replacePaths(
    object,
    paths.map((path) => [path, undefined]),
  );
}

function replaceFrom(value: Value, replacements: readonly Replacement[] | undefined, depth: number): Value | undefined {
  if (!replacements?.length) return value;
  const bySegment = new Map<string | number, Replacement[]>();
  for (const replacement of replacements) {
    const segment = replacement[0][depth];
    if (segment === undefined) return replacement[1];
    const group = bySegment.get(segment) ?? [];
    bySegment.set(segment, group);
    group.push(replacement);
  }
  if (isList(value)) {
    return value.map((item, i) => replaceFrom(item, bySegment.get(i), depth + 1)).filter((item) => item !== undefined);
  }
  if (!isMap(value)) return value;
  return Object.fromEntries(
    Object.entries(value).flatMap(([key, child]) => {
      const replaced = replaceFrom(child, bySegment.get(key), depth + 1);
      return replaced === undefined ? [] : [[key, replaced]];
    }),
  );
}
