import { type Edit, equal, isList, isMap, type Path, type Value, valueAt } from '@formwork/document';

/** The edits that turn one value into another and leave what is equal, with its comments, as it is written. */
export function diffEdits(path: Path, before: Value | undefined, after: Value | undefined): Edit[] {
  if (equal(before, after)) return [];
  if (after === undefined) return [{ op: 'remove', path }];
  if (isMap(before) && isMap(after)) {
    // Additions come first, so that a block map never passes through `{}`.
    const keys = new Set([...Object.keys(after), ...Object.keys(before)]);
    return [...keys].flatMap((key) => diffEdits([...path, key], valueAt(before, [key]), valueAt(after, [key])));
  }
  if (!isList(before) || !isList(after)) return [{ op: 'set', path, value: after }];

  let tail = 0;
  while (tail < Math.min(before.length, after.length) && equal(before.at(-1 - tail), after.at(-1 - tail))) tail++;
  const old = before.slice(0, before.length - tail);
  const fresh = after.slice(0, after.length - tail);
  return [
    ...fresh.flatMap((value, index): Edit[] =>
      index < old.length
        ? diffEdits([...path, index], old[index], value)
        : [{ op: 'insert', path: [...path, index], value }],
    ),
    ...old.slice(fresh.length).map((): Edit => ({ op: 'remove', path: [...path, fresh.length] })),
  ];
}
