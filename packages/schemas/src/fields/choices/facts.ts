/** The field is there, though it may be empty. */
export const PRESENT = Symbol('present');

/** What is supposed of one field: unset, filled in, set to this string, or merely present. */
export type Fact = boolean | string | typeof PRESENT;

/** Of any other field nothing is known. */
export type Facts = ReadonlyMap<string, Fact>;

/** Undefined where the facts do not settle it. */
export type Truth = boolean | undefined;

/** A number that lies somewhere between two others. */
export interface Span {
  readonly min: number;
  readonly max: number;
}

/** One demand that a schema makes of an object. */
export interface Constraint {
  readonly fields: readonly string[];
  judge(facts: Facts): Truth;
}

export function isSet(facts: Facts, field: string): Truth {
  const fact = facts.get(field);
  return fact === undefined ? undefined : fact !== false;
}

export function not(truth: Truth): Truth {
  return truth === undefined ? undefined : !truth;
}

export function every(truths: readonly Truth[]): Truth {
  if (truths.includes(false)) return false;
  return truths.includes(undefined) ? undefined : true;
}

export function some(truths: readonly Truth[]): Truth {
  return not(every(truths.map(not)));
}

export function count(truths: readonly Truth[]): Span {
  return { min: truths.filter(Boolean).length, max: truths.filter((truth) => truth !== false).length };
}

export function isLess(a: Span, b: Span): Truth {
  if (a.max < b.min) return true;
  return a.min >= b.max ? false : undefined;
}

export function isEqual(a: Span, b: Span): Truth {
  return not(some([isLess(a, b), isLess(b, a)]));
}

export function exactlyOne(truths: readonly Truth[]): Truth {
  return isEqual(count(truths), { min: 1, max: 1 });
}
