import { isList, isMap, type Path, toPointer, type Value, valueAt } from '@formwork/document';

export const ANY_ONE = Symbol('*');
export const ANY_DEPTH = Symbol('**');

export type PatternStep = string | typeof ANY_ONE | typeof ANY_DEPTH;

export interface Found {
  readonly path: Path;
  readonly value: Value;
}

/** Patterns are constants of the packs, and rules use them for every document. */
const parsed = new Map<string, readonly PatternStep[]>();

/**
 * Reads the pattern of a hint or a rule: keys or indexes joined by dots, where `*` is any one of them and `**` is any
 * number of them, even none. A backslash escapes a dot or a star. The empty pattern is the root.
 */
export function parsePattern(pattern: string): readonly PatternStep[] {
  let steps = parsed.get(pattern);
  if (!steps) {
    steps = Array.from(pattern.match(/(?:\\.|[^.])+/g) ?? [], (step): PatternStep => {
      if (step === '*') return ANY_ONE;
      return step === '**' ? ANY_DEPTH : step.replace(/\\(.)/g, '$1');
    });
    parsed.set(pattern, steps);
  }
  return steps;
}

export function entriesOf(value: Value): Iterable<readonly [string | number, Value]> {
  if (isList(value)) return value.entries();
  return isMap(value) ? Object.entries(value) : [];
}

function childrenOf({ path, value }: Found): Found[] {
  return Array.from(entriesOf(value), ([segment, child]) => ({ path: [...path, segment], value: child }));
}

function withDescendants(found: Found): Found[] {
  return [found, ...childrenOf(found).flatMap(withDescendants)];
}

function childNamed({ path, value }: Found, name: string): Found[] {
  const segment = isList(value) && /^(0|[1-9]\d*)$/.test(name) ? Number(name) : name;
  const child = valueAt(value, [segment]);
  return child === undefined ? [] : [{ path: [...path, segment], value: child }];
}

function follow(found: readonly Found[], step: PatternStep): Found[] {
  if (step === ANY_ONE) return found.flatMap(childrenOf);
  if (step !== ANY_DEPTH) return found.flatMap((parent) => childNamed(parent, step));
  // One match may lie inside another, which would list its descendants twice.
  return [...new Map(found.flatMap(withDescendants).map((each) => [toPointer(each.path), each])).values()];
}

/** The values that a pattern matches. `base` is the path of `root`. */
export function matchPattern(root: Value, pattern: string, base: Path = []): Found[] {
  return parsePattern(pattern).reduce<Found[]>(follow, [{ path: base, value: root }]);
}
