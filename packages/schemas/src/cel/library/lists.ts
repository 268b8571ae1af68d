import { type CelFunc, type CelList, type CelValue, celUint, isCelList, isCelUint } from '@bufbuild/cel';
import { spend } from '../budget.ts';
import { compare, equals, fingerprint, itemsOf } from '../values/compare.ts';
import { durationOf, isTime, nanosOf } from '../values/time.ts';
import { DYN, fail, func, INT, LIST, method } from './define.ts';

function add(a: CelValue, b: CelValue): CelValue {
  if (typeof a === 'number' && typeof b === 'number') return a + b;
  if (isCelUint(a) && isCelUint(b)) return celUint(a.value + b.value);
  if (isTime(a) && isTime(b)) return durationOf(nanosOf(a.message) + nanosOf(b.message));
  if (typeof a !== 'bigint' || typeof b !== 'bigint') fail('found no matching overload: these values have no sum');
  return BigInt.asIntN(64, a + b) === a + b ? a + b : fail('a sum is too large');
}

function extreme(list: CelList, direction: number): CelValue {
  if (list.size === 0) fail('a list is empty');
  return itemsOf(list).reduce((best, item) => (compare(item, best) === direction ? item : best));
}

function flatten(list: CelList, depth: bigint): CelValue[] {
  if (depth < 0n) fail('a depth is negative');
  return itemsOf(list).flatMap((item) => (depth > 0n && isCelList(item) ? flatten(item, depth - 1n) : [item]));
}

function distinct(list: CelList): CelValue[] {
  return [...new Map(itemsOf(list).map((item) => [fingerprint(item), item])).values()];
}

function sortByKeys(pairs: CelList): CelValue[] {
  const keyed = itemsOf(pairs).filter(isCelList);
  return keyed.sort((a, b) => compare(a.get(0) ?? null, b.get(0) ?? null)).map((pair) => pair.get(1) ?? null);
}

function memberOf(list: CelList): (item: CelValue) => boolean {
  const members = new Set(itemsOf(list).map(fingerprint));
  return (item) => members.has(fingerprint(item));
}

function containsAll(list: CelList, wanted: CelList): boolean {
  return itemsOf(wanted).every(memberOf(list));
}

export const listFunctions: readonly CelFunc[] = [
  method('isSorted', [LIST], (list) => itemsOf(list).every((item, i) => compare(list.get(i - 1) ?? item, item) <= 0)),
  method('sum', [LIST], (list) => (list.size === 0 ? 0n : itemsOf(list).reduce(add))),
  method('min', [LIST], (list) => extreme(list, -1)),
  method('max', [LIST], (list) => extreme(list, 1)),
  method('indexOf', [LIST, DYN], (list, wanted) => BigInt(itemsOf(list).findIndex((item) => equals(item, wanted)))),
  method('lastIndexOf', [LIST, DYN], (list, wanted) =>
    BigInt(itemsOf(list).findLastIndex((item) => equals(item, wanted))),
  ),

  method('slice', [LIST, INT, INT], (list, start, end) => {
    if (start < 0n || start > end || end > list.size) fail('a slice is out of range');
    return itemsOf(list).slice(Number(start), Number(end));
  }),
  method('flatten', [LIST], (list) => flatten(list, 1n)),
  method('flatten', [LIST, INT], flatten),
  method('distinct', [LIST], distinct),
  method('reverse', [LIST], (list) => itemsOf(list).reverse()),
  method('sort', [LIST], (list) => itemsOf(list).sort(compare)),
  func('__sortByKeys__', [LIST], sortByKeys),
  func('lists.range', [INT], (count) => {
    const length = Math.max(Number(count), 0);
    spend(length);
    return Array.from({ length }, (_, i) => BigInt(i));
  }),

  func('sets.contains', [LIST, LIST], containsAll),
  func('sets.equivalent', [LIST, LIST], (a, b) => containsAll(a, b) && containsAll(b, a)),
  func('sets.intersects', [LIST, LIST], (a, b) => itemsOf(b).some(memberOf(a))),
];
