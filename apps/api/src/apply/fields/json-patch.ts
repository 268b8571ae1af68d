import { equal, isList, isMap, type Path, toPointer, type Value, type ValueMap, valueAt } from '@formwork/document';

/** The RFC 6902 operations that turn one value into another. Unlike a merge patch, they can set a null. */
export function jsonPatch(before: Value | undefined, after: Value | undefined, at: Path = []): ValueMap[] {
  if (equal(before, after)) return [];
  const path = toPointer(at);
  if (after === undefined) return [{ op: 'remove', path }];
  if (before === undefined) return [{ op: 'add', path, value: after }];
  if (isMap(before) && isMap(after)) {
    const keys = new Set([...Object.keys(before), ...Object.keys(after)]);
    return [...keys].flatMap((key) => jsonPatch(valueAt(before, [key]), valueAt(after, [key]), [...at, key]));
  }
  if (isList(before) && isList(after) && before.length === after.length) {
    return after.flatMap((item, index) => jsonPatch(before[index], item, [...at, index]));
  }
  return [{ op: 'replace', path, value: after }];
}
