import type { Edit, Path, Value, ValueList, ValueMap } from '../types.ts';
import { equal, isList, isMap, valueAt } from '../values.ts';
import { hasEntries } from '../write/write-yaml.ts';

/** The small edits that turn one value into another, so that what they share keeps its comments and its spelling. */
export function diffValues(before: Value | undefined, after: Value, path: Path): Edit[] {
  if (equal(before, after)) return [];
  if (hasEntries(before) && hasEntries(after)) {
    if (isMap(before) && isMap(after)) return diffMaps(before, after, path);
    if (isList(before) && isList(after)) return diffLists(before, after, path);
  }
  return [{ op: 'set', path, value: after }];
}

function diffMaps(before: ValueMap, after: ValueMap, path: Path): Edit[] {
  const gone = Object.keys(before).filter((key) => !Object.hasOwn(after, key));
  return [
    ...Object.entries(after).flatMap(([key, value]) => diffValues(valueAt(before, [key]), value, [...path, key])),
    ...gone.map((key): Edit => ({ op: 'remove', path: [...path, key] })),
  ];
}

function diffLists(before: ValueList, after: ValueList, path: Path): Edit[] {
  const shorter = Math.min(before.length, after.length);
  let tail = 0;
  while (tail < shorter && equal(before.at(-1 - tail), after.at(-1 - tail))) tail++;
  const paired = shorter - tail;
  return [
    ...after.slice(0, paired).flatMap((item, i) => diffValues(before[i], item, [...path, i])),
    ...after
      .slice(paired, after.length - tail)
      .map((value, i): Edit => ({ op: 'insert', path: [...path, paired + i], value })),
    ...before.slice(paired, before.length - tail).map((): Edit => ({ op: 'remove', path: [...path, paired] })),
  ];
}
