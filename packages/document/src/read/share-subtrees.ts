import type { Value, ValueList, ValueMap } from '../types.ts';
import { equal, isList, isMap, valueAt } from '../values.ts';

/** Gives `next`, with each subtree that equals the one in `previous` replaced by it, so that views can skip it. */
export function shareSubtrees(next: Value, previous: Value | undefined): Value {
  if (next === previous) return next;
  if (isList(next) && isList(previous)) return shareList(next, previous);
  return isMap(next) && isMap(previous) ? shareMap(next, previous) : next;
}

function shareMap(next: ValueMap, previous: ValueMap): ValueMap {
  const entries = Object.entries(next).map(
    ([key, value]) => [key, shareSubtrees(value, valueAt(previous, [key]))] as const,
  );
  const keys = Object.keys(previous);
  const same =
    keys.length === entries.length && entries.every(([key, value], i) => key === keys[i] && value === previous[key]);
  return same ? previous : Object.fromEntries(entries);
}

/** Items after an insertion or a removal have moved, so those are matched from the end. */
function shareList(next: ValueList, previous: ValueList): ValueList {
  const shift = previous.length - next.length;
  const items = next.map((item, i) => {
    const moved = shift !== 0 && !equal(item, previous[i]) && equal(item, previous[i + shift]);
    return shareSubtrees(item, previous[moved ? i + shift : i]);
  });
  return shift === 0 && items.every((item, i) => item === previous[i]) ? previous : items;
}
