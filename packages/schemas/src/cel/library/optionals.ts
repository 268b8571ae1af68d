import { type CelFunc, type CelList, type CelValue, isCelList, isCelMap } from '@bufbuild/cel';
import { equals, itemsOf } from '../values/compare.ts';
import { optional } from '../values/opaque-type.ts';
import { isTime, nanosOf } from '../values/time.ts';
import { isFromObject } from '../values/to-cel-value.ts';
import { DYN, fail, func, LIST, method } from './define.ts';

function isZero(value: CelValue): boolean {
  // The server's wrappers of the object's own lists and maps never count as zero.
  if (isCelList(value) || isCelMap(value)) return value.size === 0 && !isFromObject(value);
  if (value instanceof Uint8Array) return value.length === 0;
  return isTime(value) ? nanosOf(value.message) === 0n : !value || equals(value, 0n);
}

function presentValues(optionals: CelList): CelValue[] {
  return itemsOf(optionals)
    .map(optional.unwrap)
    .filter((held) => held !== undefined);
}

export const optionalFunctions: readonly CelFunc[] = [
  func('optional.of', [DYN], optional.wrap),
  func('optional.ofNonZeroValue', [DYN], (value) => optional.wrap(isZero(value) ? undefined : value)),
  func('optional.none', [], () => optional.wrap(undefined)),
  func('optional.unwrap', [LIST], presentValues),
  method('unwrapOpt', [LIST], presentValues),
  method('hasValue', [optional], (held) => held !== undefined),
  method('value', [optional], (held) => (held === undefined ? fail('a value that it reads is not set') : held)),
  method('first', [LIST], (list) => optional.wrap(list.get(0))),
  method('last', [LIST], (list) => optional.wrap(list.get(list.size - 1))),
];
