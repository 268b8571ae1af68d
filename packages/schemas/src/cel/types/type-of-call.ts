import type { CelFunc, CelType } from '@bufbuild/cel';
import { closest } from '../../wording.ts';
import { kubernetesEnvironment } from '../library/environment.ts';
import {
  CompileError,
  describe,
  differ,
  either,
  heldBy,
  listOf,
  NOTHING,
  optionalOf,
  type Scalar,
  type Type,
  UNKNOWN,
} from './type.ts';

const BOOL: Type = { kind: 'bool' };
const STRING: Type = { kind: 'string' };
const NUMBERS = ['int', 'uint', 'double'];
const ORDERED = [...NUMBERS, 'bool', 'string', 'bytes', 'timestamp', 'duration', 'unknown'];

const giving = (type: Type, names: string): [string, Type][] => names.split(' ').map((name) => [name, type]);

/** The library's functions declare what they take, but not what they give. */
const RESULTS = new Map<string, Type>([
  ...giving(BOOL, '!_ bool contains startsWith endsWith matches isSorted isURL isQuantity isIP isCIDR isSemver'),
  ...giving(BOOL, 'hasValue isLessThan isGreaterThan containsIP containsCIDR'),
  ...giving(BOOL, 'sets.contains sets.equivalent sets.intersects'),
  ...giving(BOOL, 'isInteger ip.isCanonical isUnspecified isLoopback isLinkLocalUnicast isGlobalUnicast'),
  ...giving({ kind: 'int' }, 'int size indexOf lastIndexOf compareTo asInteger family prefixLength major minor patch'),
  ...giving({ kind: 'int' }, 'getFullYear getMonth getDate getDayOfMonth getDayOfWeek getDayOfYear'),
  ...giving({ kind: 'int' }, 'getHours getMinutes getSeconds getMilliseconds'),
  ...giving({ kind: 'double' }, 'asApproximateFloat'),
  ...giving(STRING, 'string lowerAscii upperAscii trim charAt substring replace join format find strings.quote'),
  ...giving(STRING, 'getScheme getHost getHostname getPort getEscapedPath'),
  ...giving(listOf(STRING), 'split findAll'),
  ...giving({ kind: 'quantity' }, 'add sub'),
  ...giving({ kind: 'cidr' }, 'masked'),
  ...giving(optionalOf(listOf(STRING)), 'validate'),
  ...giving(optionalOf(NOTHING), 'optional.none'),
  ...(
    ['uint', 'double', 'bytes', 'timestamp', 'duration', 'type', 'url', 'quantity', 'ip', 'cidr', 'semver'] as const
  ).flatMap((kind) => giving({ kind }, kind)),
]);

const itemOf = (list: Type): Type => (list.kind === 'list' ? list.value : UNKNOWN);

/** The functions whose result follows from their first operand. */
function derivedResult(name: string, first: Type): Type | undefined {
  switch (name) {
    case 'optional.of':
    case 'optional.ofNonZeroValue':
      return optionalOf(first);
    case 'value':
      return heldBy(first);
    case 'first':
    case 'last':
      return optionalOf(itemOf(first));
    case 'min':
    case 'max':
    case 'sum':
    case '__merge__':
      return itemOf(first);
    case '-_':
    case 'slice':
    case 'distinct':
    case 'reverse':
    case 'sort':
      return first;
    default:
      return undefined;
  }
}

/** What a function demands of a list's items, which the library does not declare. */
function suitsItems(name: string, list: Type, second: Type): boolean {
  const item = itemOf(list);
  if (item.kind === 'unknown') return true;
  if (name === 'join') return item.kind === 'string';
  if (name === 'sum') return [...NUMBERS, 'duration'].includes(item.kind);
  if (/^(min|max|sort|isSorted)$/.test(name)) return ORDERED.includes(item.kind);
  if (name === 'indexOf' || name === 'lastIndexOf') return !differ(item, second);
  return !name.startsWith('sets.') || !differ(list, second);
}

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
    case '[]': {
      const holder = heldBy(a);
      if (holder.kind === 'unknown') return UNKNOWN;
      if (!('value' in holder) || differ(holder.key, b)) return undefined;
      return holder === a ? holder.value : optionalOf(holder.value);
    }
  }
  const kinds = ARITHMETIC.get(operator);
  if (!kinds) {
    const areNumbers = NUMBERS.includes(a.kind) && NUMBERS.includes(b.kind);
    return bool(ORDERED.includes(a.kind) && ORDERED.includes(b.kind) && (isOpen || areNumbers || a.kind === b.kind));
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
  if (kind === 'unknown' || parameter.name === 'dyn') return true;
  return parameter.name.replace(/^.*\.|_type$/g, '').toLowerCase() === kind;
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
  return either(a, b);
}

function adviceOn(a: Type, b: Type): string {
  if (a.kind === 'null' || b.kind === 'null') return ' To see whether a field is set, use has().';
  if (a.kind === 'object' && b.kind === 'object') return ' Each has a type of its own, so compare their fields.';
  return (a.kind === 'optional') === (b.kind === 'optional') ? '' : ' Read an optional with orValue().';
}

/** What a function or an operator gives. Throws where the server certainly has no overload for the arguments. */
export function typeOfCall(name: string, receiver: Type | undefined, given: readonly Type[]): Type {
  if (name === '_?_:_') return typeOfChoice(given);
  // The server lets null stand for a time, an optional or an object, so little is certain of it outside a comparison.
  const loosen = (type: Type): Type => (type.kind === 'null' && !/^_[=!]=_$/.test(name) ? UNKNOWN : type);
  const [target, args] = [receiver && loosen(receiver), given.map(loosen)];
  if (name === '@not_strictly_false') return BOOL;
  const [a = UNKNOWN, b = UNKNOWN] = args;
  const operator = /^(_\W+_\]?|@in)$/.test(name) && name.replace(/[_@]/g, '');
  if (operator) {
    const result = typeOfOperation(operator, a, b);
    if (result) return result;
    throw new CompileError(`${operator} does not work on ${describe(a)} and ${describe(b)}.${adviceOn(a, b)}`);
  }
  const overloads = overloadsOf(name);
  if (overloads.length === 0) throw unknownFunction(name);
  const fits = (overload: CelFunc): boolean =>
    (target && overload.target ? takes(overload.target, target) : !target && !overload.target) &&
    overload.arguments.length === args.length &&
    overload.arguments.every((parameter, i) => takes(parameter, args[i] ?? UNKNOWN));
  const [first = UNKNOWN, second = UNKNOWN] = target ? [target, ...args] : args;
  // The expansions of macros call functions of Formwork's own.
  if (name.startsWith('__') || (overloads.some(fits) && suitsItems(name, first, second))) {
    return RESULTS.get(name) ?? derivedResult(name, first) ?? UNKNOWN;
  }
  if (name === 'hasValue' && args.length === 0) {
    throw new CompileError(`it takes ${describe(first)} for an optional. Write .? before a field that may be unset.`);
  }
  const call = `${target ? `${describe(target)}.` : ''}${name.replace(/_$/, '')}(${args.map(describe).join(', ')})`;
  throw new CompileError(`there is no ${call}.`);
}
