import { childAt, childEntries, isList, isMap, type Path, toPointer, type Value } from '@formwork/document';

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

/** The values that a pattern matches. `base` is the path of `root`. */
export function matchPattern(root: Value, pattern: string, base: Path = []): Found[] {
  const steps = parsePattern(pattern);
  if (stopsShort(root, steps)) return [];
  const found: Found[] = [];
  // A path is copied only for a match.
  const path = [...base];
  const enter = (segment: string | number, child: Value | undefined, at: number): void => {
    if (child === undefined) return;
    path.push(segment);
    visit(child, at);
    path.pop();
  };
  const visit = (value: Value, at: number): void => {
    const step = steps[at];
    if (step === undefined) found.push({ path: [...path], value });
    else if (typeof step === 'string') {
      const segment = isList(value) && /^(0|[1-9]\d*)$/.test(step) ? Number(step) : step;
      enter(segment, childAt(value, segment), at + 1);
    } else {
      if (step === ANY_DEPTH) visit(value, at + 1);
      for (const [segment, child] of childEntries(value)) enter(segment, child, step === ANY_DEPTH ? at : at + 1);
    }
  };
  visit(root, 0);
  // Two `**` can share out one path in several ways.
  const mayRepeat = found.length > 1 && steps.indexOf(ANY_DEPTH) !== steps.lastIndexOf(ANY_DEPTH);
  return mayRepeat ? [...new Map(found.map((each) => [toPointer(each.path), each])).values()] : found;
}

/** Most patterns match nothing, which their first keys tell at little cost. */
function stopsShort(root: Value, steps: readonly PatternStep[]): boolean {
  let value: Value | undefined = root;
  for (const step of steps) {
    if (typeof step !== 'string' || !isMap(value)) break;
    value = childAt(value, step);
  }
  return value === undefined;
}
