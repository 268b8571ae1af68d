import type { CelFunc, CelType } from '@bufbuild/cel';
import { closest } from '../../validation/wording.ts';
import { kubernetesEnvironment } from '../library/environment.ts';
import { CompileError, describe, differ, either, listOf, type Scalar, type Type, UNKNOWN } from './type.ts';

const BOOL: Type = { kind: 'bool' };
const NUMBERS = ['int', 'uint', 'double'];

const giving = (type: Type, names: string): [string, Type][] => names.split(' ').map((name) => [name, type]);

/** The library's functions declare what they take, but not what they give. */
const RESULTS = new Map<string, Type>([
  ...giving(BOOL, '!_ bool contains startsWith endsWith matches isSorted isURL isQuantity isIP isCIDR isSemver'),
  ...giving(BOOL, 'hasValue isLessThan isGreaterThan containsIP containsCIDR'),
  ...giving(BOOL, 'sets.contains sets.equivalent sets.intersects'),
  ...giving({ kind: 'int' }, 'int size indexOf lastIndexOf compareTo'),
  ...giving({ kind: 'string' }, 'string lowerAscii upperAscii trim charAt substring replace join format find'),
  ...giving(listOf({ kind: 'string' }), 'split findAll'),
  ...(['uint', 'double', 'bytes', 'timestamp', 'duration'] as const).flatMap((kind) => giving({ kind }, kind)),
]);

/** Arithmetic on times, by operands and operator. */
const TIME_SUMS = new Map<string, Scalar>([
  ['timestamp + duration', 'timestamp'],
  ['duration + timestamp', 'timestamp'],
  ['timestamp - duration', 'timestamp'],
  ['timestamp - timestamp', 'duration'],
]);

const ARITHMETIC = new Map([
  ['+', [...NUMBERS, 'string', 'bytes', 'list', 'duration']],
  ['-', [...NUMBERS, 'duration']],
  ['*', NUMBERS],
  ['/', NUMBERS],
  ['%', ['int', 'uint']],
]);

/** Undefined where the operator cannot take these operands. */
function typeOfOperation(operator: string, a: Type, b: Type): Type | undefined {
  const isOpen = a.kind === 'unknown' || b.kind === 'unknown';
  const bool = (fits: boolean): Type | undefined => (fits ? BOOL : undefined);
  switch (operator) {
    case '&&':
    case '||':
      return bool(!differ(a, BOOL) && !differ(b, BOOL));
    case '==':
    case '!=':
      return bool(!differ(a, b));
    case 'in':
      return bool('value' in b ? !differ(a, b.kind === 'list' ? b.value : b.key) : b.kind === 'unknown');
    case '[]':
      if (a.kind === 'unknown') return UNKNOWN;
      // An index of unknown type may be the mark of an optional one.
      return 'value' in a && !differ(a.key, b) ? (isOpen ? UNKNOWN : a.value) : undefined;
  }
  const kinds = ARITHMETIC.get(operator);
  if (!kinds) {
    const areNumbers = NUMBERS.includes(a.kind) && NUMBERS.includes(b.kind);
    return bool(isOpen || areNumbers || (a.kind === b.kind && !('value' in a) && a.kind !== 'object'));
  }
  const time = TIME_SUMS.get(`${a.kind} ${operator} ${b.kind}`);
  if (time) return { kind: time };
  if (isOpen) {
    const known = a.kind === 'unknown' ? b : a;
    // With one of these, the other operand may still be of several types.
    if (['unknown', 'list', 'timestamp', 'duration'].includes(known.kind)) return UNKNOWN;
    return kinds.includes(known.kind) ? known : undefined;
  }
  return kinds.includes(a.kind) && !differ(a, b) ? either(a, b) : undefined;
}

function takes(parameter: CelType, { kind }: Type): boolean {
  return kind === 'unknown' || parameter.name === 'dyn' || parameter.name.split('.').at(-1)?.toLowerCase() === kind;
}

function overloadsOf(name: string): CelFunc[] {
  return [...(kubernetesEnvironment().funcs.find(name) ?? [])];
}

export function isFunction(name: string): boolean {
  return overloadsOf(name).length > 0;
}

function unknownFunction(name: string): CompileError {
  if (name === 'has') return new CompileError('has takes one field, as in has(self.size). For a key, use in.');
  if (/^(all|exists|exists_one|map|filter)$/.test(name)) {
    return new CompileError(
      `${name} follows a list, and takes a name and an expression, as in self.${name}(x, x > 0).`,
    );
  }
  const meant =
    name === 'length'
      ? 'size'
      : closest(name, [...new Set([...kubernetesEnvironment().funcs].map((each) => each.name))]);
  return new CompileError(`there is no function ${name}.${meant ? ` Did you mean ${meant}?` : ''}`);
}

function typeOfChoice([condition = UNKNOWN, a = UNKNOWN, b = UNKNOWN]: readonly Type[]): Type {
  if (differ(condition, BOOL)) throw new CompileError(`the condition before ? is ${describe(condition)}, not bool.`);
  if (differ(a, b))
    throw new CompileError(`the two results after ? are ${describe(a)} and ${describe(b)}. Make them agree.`);
  // The mark of optional syntax is written as a condition too.
  return condition.kind === 'unknown' ? UNKNOWN : either(a, b);
}

/** What a function or an operator gives. Throws where the server certainly has no overload for the arguments. */
export function typeOfCall(name: string, target: Type | undefined, args: readonly Type[]): Type {
  if (name === '_?_:_') return typeOfChoice(args);
  if (name === '@not_strictly_false') return BOOL;
  const [a = UNKNOWN, b = UNKNOWN] = args;
  const operator = /^(_\W+_\]?|@in)$/.test(name) && name.replace(/[_@]/g, '');
  if (operator) {
    const result = typeOfOperation(operator, a, b);
    if (result) return result;
    throw new CompileError(`${operator} does not work on ${describe(a)} and ${describe(b)}.`);
  }
  const overloads = overloadsOf(name);
  if (overloads.length === 0) throw unknownFunction(name);
  const fits = (overload: CelFunc): boolean =>
    (target && overload.target ? takes(overload.target, target) : !target && !overload.target) &&
    overload.arguments.length === args.length &&
    overload.arguments.every((parameter, i) => takes(parameter, args[i] ?? UNKNOWN));
  // The expansions of macros call functions of Formwork's own.
  if (name.startsWith('__') || overloads.some(fits)) return RESULTS.get(name) ?? UNKNOWN;
  const call = `${target ? `${describe(target)}.` : ''}${name.replace(/_$/, '')}(${args.map(describe).join(', ')})`;
  throw new CompileError(`there is no ${call}.`);
}
