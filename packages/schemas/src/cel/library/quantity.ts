import type { CelFunc } from '@bufbuild/cel';
import { splitQuantity } from '../../syntax/quantity.ts';
import { spend } from '../budget.ts';
import { compare } from '../values/compare.ts';
import { opaqueType } from '../values/opaque-type.ts';
import { fail, func, INT, method, orderings, parsers } from './define.ts';

interface Quantity {
  /** In billionths, the finest that Kubernetes keeps. */
  readonly nanos: bigint;
  /** Whether the server holds it in whole units. That goes by the spelling: `1000m` and `1.5Gi` are not integers. */
  readonly whole: boolean;
}

export const quantity = opaqueType<Quantity>('kubernetes.Quantity', ({ nanos }) => nanos);

const UNIT = 10n ** 9n;
const MAX_INT = 2n ** 63n - 1n;

function parseQuantity(text: string): Quantity | undefined {
  const parts = splitQuantity(text);
  if (!parts) return undefined;
  const { negative, integer, fraction, scale, kibis } = parts;
  // A short exponent can stand for a huge power of ten, so the cost goes by its value.
  spend((Math.abs(scale) + integer.length) ** 1.5 / 100);

  const digits = BigInt(integer + fraction) * 1024n ** BigInt(kibis);
  const power = 10n ** BigInt(Math.abs(scale + 9));
  const roundedUp = scale >= -9 ? digits * power : (digits + power - 1n) / power;
  const size = kibis > 0 && roundedUp > MAX_INT * UNIT ? MAX_INT * UNIT : roundedUp;

  const length = (integer.replace(/^0+/, '').length || 1) + fraction.length;
  const whole = scale >= 0 && length <= (kibis > 0 ? 14 - 3 * kibis : 18);
  return { nanos: negative ? -size : size, whole };
}

function isInteger({ nanos, whole }: Quantity): boolean {
  return whole && BigInt.asIntN(64, nanos / UNIT) === nanos / UNIT;
}

function arithmetic(name: string, sign: bigint): CelFunc[] {
  const combine = (a: Quantity, b: Quantity) =>
    quantity.wrap({
      nanos: a.nanos + sign * b.nanos,
      whole: [a, b].every(({ whole, nanos }) => whole || nanos === 0n),
    });
  return [
    method(name, [quantity, quantity], combine),
    method(name, [quantity, INT], (a, b) => combine(a, { nanos: b * UNIT, whole: true })),
  ];
}

export const quantityFunctions: readonly CelFunc[] = [
  ...parsers(['quantity', 'isQuantity'], quantity, parseQuantity),
  ...orderings(quantity, (a, b) => compare(a.nanos, b.nanos)),
  ...arithmetic('add', 1n),
  ...arithmetic('sub', -1n),
  func('sign', [quantity], ({ nanos }) => BigInt(compare(nanos, 0n))),
  method('isInteger', [quantity], isInteger),
  method('asInteger', [quantity], (held) => (isInteger(held) ? held.nanos / UNIT : fail('a quantity is no integer'))),
  method('asApproximateFloat', [quantity], ({ nanos }) => Number(`${nanos}e-9`)),
];
