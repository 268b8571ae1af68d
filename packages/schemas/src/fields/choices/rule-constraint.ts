import { unescapeName } from '../../rule-syntax/unescape-name.ts';
import {
  type Constraint,
  count,
  every,
  exactlyOne,
  type Facts,
  isEqual,
  isLess,
  isSet,
  not,
  type Span,
  some,
  type Truth,
} from './facts.ts';
import { readRule, type Term } from './read-rule.ts';

/** As much as the facts tell of a term's value. Of a filtered list or a filled-in field, that is only its size. */
type Estimate = Truth | string | Span | Estimate[] | { readonly size: Span };

interface Scope {
  readonly facts: Facts;
  /** Loops within loops are not followed, so there is one variable at most and the work stays small. */
  readonly variable?: { readonly name: string; readonly value: Estimate };
}

const exactly = (value: number): Span => ({ min: value, max: value });
const truthOf = (estimate: Estimate): Truth => (typeof estimate === 'boolean' ? estimate : undefined);
const isSpan = (estimate: Estimate): estimate is Span => typeof estimate === 'object' && 'min' in estimate;

/** The name in `self.name` or `self.?name`. */
function ownField(term: Term | undefined): string | undefined {
  const isOwn = term?.kind === 'field' && term.of.kind === 'atom' && term.of.text === 'self';
  return isOwn ? unescapeName(term.name) : undefined;
}

function estimateField(field: string, facts: Facts): Estimate {
  const fact = facts.get(field);
  if (fact === true) return { size: { min: 1, max: Number.POSITIVE_INFINITY } };
  return typeof fact === 'string' ? fact : undefined;
}

function fieldsIn(term: Term): string[] {
  if (term.kind === 'atom') return [];
  if (term.kind === 'call') return term.args.flatMap(fieldsIn);
  const own = ownField(term);
  return own === undefined ? fieldsIn(term.of) : [own];
}

function same(a: Estimate, b: Estimate): Truth {
  if (isSpan(a) && isSpan(b)) return isEqual(a, b);
  if (b === '' && typeof a === 'object') return less(exactly(0), sizeOf(a)) ? false : undefined;
  return a !== undefined && typeof a !== 'object' && typeof a === typeof b ? a === b : undefined;
}

function less(a: Estimate, b: Estimate): Truth {
  return isSpan(a) && isSpan(b) ? isLess(a, b) : undefined;
}

function add(a: Estimate, b: Estimate): Estimate {
  return isSpan(a) && isSpan(b) ? { min: a.min + b.min, max: a.max + b.max } : undefined;
}

function either(condition: Estimate, a: Estimate, b: Estimate): Estimate {
  if (typeof condition === 'boolean') return condition ? a : b;
  if (isSpan(a) && isSpan(b)) return { min: Math.min(a.min, b.min), max: Math.max(a.max, b.max) };
  return a === b ? a : undefined;
}

function sizeOf(list: Estimate): Estimate {
  if (Array.isArray(list)) return exactly(list.length);
  return typeof list === 'object' && 'size' in list ? list.size : undefined;
}

const OPERATIONS = new Map<string, (...args: Estimate[]) => Estimate>([
  ['[]', (...items) => items],
  ['!', (a) => not(truthOf(a))],
  ['&&', (...sides) => every(sides.map(truthOf))],
  ['||', (...sides) => some(sides.map(truthOf))],
  ['?:', either],
  ['==', same],
  ['!=', (a, b) => not(same(a, b))],
  ['<', less],
  ['>', (a, b) => less(b, a)],
  ['<=', (a, b) => not(less(b, a))],
  ['>=', (a, b) => not(less(a, b))],
  ['+', add],
  ['in', (a, list) => (Array.isArray(list) ? some(list.map((item) => same(a, item))) : undefined)],
  ['size', sizeOf],
  ['sum', (list) => (Array.isArray(list) ? list.reduce(add, exactly(0)) : undefined)],
]);

const LOOPS = new Map<string, (results: Estimate[]) => Estimate>([
  ['all', (results) => every(results.map(truthOf))],
  ['exists', (results) => some(results.map(truthOf))],
  ['exists_one', (results) => exactlyOne(results.map(truthOf))],
  ['filter', (results) => ({ size: count(results.map(truthOf)) })],
  ['map', (results) => results],
]);

function estimateAtom(text: string, { variable }: Scope): Estimate {
  if (text === 'true' || text === 'false') return text === 'true';
  if (/^\d+$/.test(text)) return exactly(Number(text));
  return text === variable?.name ? variable.value : /^(['"])([^'"\\]*)\1$/.exec(text)?.[2];
}

function estimateCall(name: string, args: readonly Term[], scope: Scope): Estimate {
  const [first, second, third] = args;
  const field = ownField(first);
  if (field !== undefined && (name === 'has' || name === 'hasValue')) return isSet(scope.facts, field);
  if (field !== undefined && name === 'orValue' && second) {
    return scope.facts.get(field) === false ? estimate(second, scope) : estimateField(field, scope.facts);
  }
  const loop = LOOPS.get(name);
  if (!loop) return OPERATIONS.get(name)?.(...args.map((arg) => estimate(arg, scope)));

  if (!first || second?.kind !== 'atom' || !third || args.length > 3 || scope.variable) return undefined;
  const items = second.text === 'self' ? undefined : estimate(first, scope);
  if (!Array.isArray(items)) return undefined;
  return loop(items.map((value) => estimate(third, { ...scope, variable: { name: second.text, value } })));
}

function estimate(term: Term, scope: Scope): Estimate {
  if (term.kind === 'atom') return estimateAtom(term.text, scope);
  if (term.kind === 'call') return estimateCall(term.name, term.args, scope);
  const field = term.optional ? undefined : ownField(term);
  return field === undefined ? undefined : estimateField(field, scope.facts);
}

/** What a CEL rule demands. Any part that the facts do not settle is unknown, so `false` is always certain. */
export function ruleConstraint(rule: string): Constraint | undefined {
  const term = readRule(rule);
  return (
    term && {
      fields: fieldsIn(term),
      judge: (facts) => truthOf(estimate(term, { facts })),
    }
  );
}
