import {
  type CelFunc,
  type CelList,
  type CelValue,
  celList,
  celMap,
  isCelList,
  isCelMap,
  isCelUint,
} from '@bufbuild/cel';
import { unescapeName } from '../../rule-syntax/unescape-name.ts';
import { spend } from '../budget.ts';
import { concatenate, equals, itemsOf } from '../values/compare.ts';
import { optional } from '../values/opaque-type.ts';
import { isStruct, isUndeclared, readable } from '../values/to-cel-value.ts';
import { DOUBLE, DYN, fail, func, LIST, MAP, STRING } from './define.ts';

export const MISSING_FIELD = 'no such key: ';
export const UNDECLARED_FIELD = 'undefined field: ';

type MapKey = Exclude<Parameters<CelValue<typeof MAP>['get']>[0], number>;

function isKey(value: CelValue): value is MapKey {
  return isCelUint(value) || (typeof value !== 'object' && typeof value !== 'number');
}

function lookUp(holder: CelValue, key: CelValue): CelValue | undefined {
  if (isCelList(holder)) {
    const index = isCelUint(key) ? key.value : key;
    if (typeof index !== 'bigint' && !Number.isInteger(index))
      fail('found no matching overload: a list index is a whole number');
    return readable(holder.get(Number(index)));
  }
  if (!isCelMap(holder) || !(isKey(key) || typeof key === 'number')) return undefined;
  if (!isStruct(holder) || typeof key !== 'string') return readable(holder.get(key));
  // A declared field that holds null counts as unset; an entry of a map does not.
  return readable(holder.get(unescapeName(key))) ?? undefined;
}

function lookUpOptional(holder: CelValue, key: CelValue): CelValue | undefined {
  const held = optional.holds(holder) ? optional.unwrap(holder) : holder;
  return held === undefined ? undefined : lookUp(held, key);
}

/** After one optional step, every later step of the chain is optional too. */
function access(holder: CelValue, key: CelValue, whyMissing: () => string): CelValue {
  if (optional.holds(holder)) return optional.wrap(lookUpOptional(holder, key));
  const found = lookUp(holder, key);
  return found === undefined ? fail(whyMissing()) : found;
}

function missingField(holder: CelValue, name: string): string {
  const field = unescapeName(name);
  return (isCelMap(holder) && isUndeclared(holder, field) ? UNDECLARED_FIELD : MISSING_FIELD) + field;
}

const growing = new WeakMap<CelList, CelValue[]>();

/** Changes its argument, which is safe only for a loop's own result: nothing else sees that until the loop ends. */
function append(result: CelList, more: CelList): CelList {
  const items = growing.get(result) ?? [...result];
  const list = growing.has(result) ? result : celList(items);
  growing.set(list, items);
  items.push(...more);
  return list;
}

function merge(maps: CelList): CelValue {
  const merged = new Map<MapKey, CelValue>();
  for (const map of itemsOf(maps)) {
    if (!isCelMap(map)) fail('found no matching overload: an entry must be a map');
    spend(map.size);
    for (const [key, value] of map) {
      if (merged.has(key)) fail('a key occurs twice');
      merged.set(key, value);
    }
  }
  return celMap(merged);
}

/** The operators that Kubernetes defines in its own way, and the calls that macros and syntax are lowered to. */
export const accessFunctions: readonly CelFunc[] = [
  func('_==_', [DYN, DYN], equals),
  func('_!=_', [DYN, DYN], (left, right) => !equals(left, right)),
  func('_+_', [LIST, LIST], concatenate),
  func('@in', [DYN, LIST], (wanted, list) => itemsOf(list).some((item) => equals(item, wanted))),
  func('@in', [STRING, MAP], (key, map) => lookUp(map, key) !== undefined),

  func('__field__', [DYN, STRING], (holder, name) => access(holder, name, () => missingField(holder, name))),
  func('__index__', [DYN, DYN], (holder, key) =>
    access(holder, key, () => 'an entry or item that it reads is missing'),
  ),
  func('__has__', [DYN, STRING], (holder, name) => lookUpOptional(holder, name) !== undefined),
  func('__maybeField__', [DYN, STRING], (holder, name) => optional.wrap(lookUpOptional(holder, name))),
  func('__maybeIndex__', [DYN, DYN], (holder, key) => optional.wrap(lookUpOptional(holder, key))),

  func('__entry__', [DYN, optional], (key, held) => {
    if (!isKey(key)) fail('found no matching overload: unsupported key type');
    return new Map(held === undefined ? [] : [[key, held]]);
  }),
  func('__merge__', [LIST], merge),
  func('__append__', [LIST, LIST], append),
  func('__pairs__', [LIST], (list) => itemsOf(list).map((item, i) => [BigInt(i), item])),
  func('__pairs__', [MAP], (map) => {
    spend(map.size);
    return [...map];
  }),
  func('__turn__', [DYN, DOUBLE], (goOn, steps) => {
    spend(steps);
    return goOn;
  }),
];
