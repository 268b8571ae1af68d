import {
  type CelFunc,
  type CelInput,
  CelScalar,
  type CelType,
  type CelValue,
  celFunc,
  celMethod,
  listType,
  mapType,
} from '@bufbuild/cel';
import type { OpaqueType } from '../values/opaque-type.ts';

export const { BOOL, BYTES, DOUBLE, DYN, INT, STRING } = CelScalar;
export const LIST = listType(DYN);
export const MAP = mapType(DYN, DYN);

type Parameter = CelType | OpaqueType<unknown>;
type Argument<P> = P extends OpaqueType<infer Content> ? Content : P extends CelType ? CelValue<P> : never;
type Arguments<Ps extends readonly Parameter[]> = { [I in keyof Ps]: Argument<Ps[I]> };
type Body<Ps extends readonly Parameter[]> = (...args: Arguments<Ps>) => CelInput;

function typeOf(parameter: Parameter): CelType {
  return 'unwrap' in parameter ? parameter.type : parameter;
}

function apply<Ps extends readonly Parameter[]>(parameters: Ps, body: Body<Ps>, values: CelValue[]): CelInput {
  const args = values.map((value, i) => {
    const parameter = parameters[i];
    return parameter && 'unwrap' in parameter ? parameter.unwrap(value) : value;
  });
  // The library has matched each value against its parameter's type.
  return body(...(args as Arguments<Ps>));
}

/** A function whose body gets opaque arguments unwrapped. What the body throws must not quote a value. */
export function func<const Ps extends readonly Parameter[]>(name: string, parameters: Ps, body: Body<Ps>): CelFunc {
  return celFunc(name, parameters.map(typeOf), DYN, (...values) => apply(parameters, body, values));
}

/** The same for a method, whose receiver is the first parameter. */
export function method<const Ps extends readonly [Parameter, ...Parameter[]]>(
  name: string,
  parameters: Ps,
  body: Body<Ps>,
): CelFunc {
  return celMethod(name, typeOf(parameters[0]), parameters.slice(1).map(typeOf), DYN, function (...values) {
    return apply(parameters, body, [this, ...values]);
  });
}

export function fail(reason: string): never {
  throw new Error(reason);
}

/** A pair such as `url(text)` and `isURL(text)`. */
export function parsers<T>(
  names: readonly [make: string, test: string],
  type: OpaqueType<T>,
  parse: (text: string) => T | undefined,
): CelFunc[] {
  const [make, test] = names;
  return [
    func(make, [STRING], (text) => type.wrap(parse(text) ?? fail(`a value is no valid ${test.slice(2)}`))),
    func(test, [STRING], (text) => parse(text) !== undefined),
  ];
}

export function orderings<T>(type: OpaqueType<T>, compare: (a: T, b: T) => number): CelFunc[] {
  const compared = (name: string, result: (order: number) => CelInput): CelFunc =>
    method(name, [type, type], (a, b) => result(compare(a as T, b as T)));
  return [
    compared('compareTo', BigInt),
    compared('isLessThan', (order) => order < 0),
    compared('isGreaterThan', (order) => order > 0),
  ];
}
