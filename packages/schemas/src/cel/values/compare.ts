import {
  type CelList,
  type CelValue,
  celList,
  celType,
  isCelList,
  isCelMap,
  isCelType,
  isCelUint,
} from '@bufbuild/cel';
import { spend } from '../budget.ts';
import { identityOf } from './opaque-type.ts';
import { isTime, nanosOf } from './time.ts';

/** For a set or a map list: the part of an item that tells it from the others. */
export type ItemKey = (item: CelValue) => CelValue;

const itemKeys = new WeakMap<CelList, ItemKey>();

/** A list whose order `==` ignores, and which `+` merges into by key. */
export function keyedList(items: readonly CelValue[], keyOf: ItemKey): CelList {
  const list = celList(items);
  itemKeys.set(list, keyOf);
  return list;
}

export function itemsOf(list: CelList): CelValue[] {
  spend(list.size);
  return [...list];
}

/** A text that equal values share, so that they can be looked up rather than searched for. */
export function fingerprint(value: CelValue): string {
  if (typeof value === 'string') {
    spend(value.length / 10);
    return JSON.stringify(value);
  }
  if (typeof value === 'number' && Number.isInteger(value)) return String(BigInt(value));
  if (typeof value !== 'object' || value === null) return String(value);
  if (isCelUint(value)) return String(value.value);
  if (isCelList(value)) {
    const items = itemsOf(value).map(fingerprint);
    return `[${itemKeys.has(value) ? items.sort() : items}]`;
  }
  if (isCelMap(value)) {
    spend(value.size);
    return `{${[...value].map(([key, held]) => `${fingerprint(key)}:${fingerprint(held)}`).sort()}}`;
  }
  if (isCelType(value)) return `type(${value.name})`;
  if (value instanceof Uint8Array) return `bytes(${fingerprint(value.join())})`;
  return `${celType(value).name}(${isTime(value) ? nanosOf(value.message) : fingerprint(identityOf(value) ?? null)})`;
}

function byKey(items: readonly CelValue[], keyOf: ItemKey): Map<string, CelValue> {
  return new Map(items.map((item) => [fingerprint(keyOf(item)), item]));
}

function equalLists(left: CelList, right: CelList): boolean {
  if (left.size !== right.size) return false;
  // As on the server, the left side alone decides whether order counts.
  const keyOf = itemKeys.get(left);
  const known = keyOf && byKey(itemsOf(left), keyOf);
  return itemsOf(right).every((item, i) => equals(known ? known.get(fingerprint(keyOf(item))) : left.get(i), item));
}

export function equals(left: CelValue | undefined, right: CelValue | undefined): boolean {
  if (left === undefined || right === undefined) return false;
  if (typeof left === 'string') spend(typeof right === 'string' ? Math.min(left.length, right.length) / 10 : 0);
  if (typeof left === typeof right && typeof left !== 'object') return left === right;
  if (isCelList(left)) return isCelList(right) && equalLists(left, right);
  if (isCelMap(left)) {
    if (!isCelMap(right) || left.size !== right.size) return false;
    spend(left.size);
    return [...left].every(([key, held]) => equals(held, right.get(key)));
  }
  const identity = identityOf(left);
  if (identity !== undefined) return celType(left).name === celType(right).name && equals(identity, identityOf(right));
  return !isCelList(right) && !isCelMap(right) && fingerprint(left) === fingerprint(right);
}

export function concatenate(left: CelList, right: CelList): CelList {
  const items = [...itemsOf(left), ...itemsOf(right)];
  const keyOf = itemKeys.get(left);
  return keyOf ? keyedList([...byKey(items, keyOf).values()], keyOf) : celList(items);
}

function rankOf(value: CelValue): bigint | number | string | boolean {
  if (typeof value === 'string') spend(value.length / 10);
  if (typeof value !== 'object') return value;
  if (isCelUint(value)) return value.value;
  if (isTime(value)) return nanosOf(value.message);
  if (value instanceof Uint8Array) return Array.from(value, (byte) => String.fromCharCode(byte)).join('');
  throw new Error('found no matching overload: these values have no order');
}

/** -1, 0 or 1. Throws where the values have no order. */
export function compare(left: CelValue, right: CelValue): number {
  const [a, b] = [rankOf(left), rankOf(right)];
  if ((typeof a === 'string') !== (typeof b === 'string')) throw new Error('found no matching overload: mixed types');
  return Number(a > b) - Number(a < b);
}
