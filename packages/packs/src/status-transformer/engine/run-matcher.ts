import { isMap, listAt, stringAt, type Value, valueAt } from '@formwork/document';
import { type Captures, compileExpression } from '../../kit/compile-expression.ts';
import { COMPOSITE_KEY, DEFAULT_MATCHER_TYPE, EXTRA_PREFIX, MATCHER_TYPES } from '../vocabulary.ts';

/** Resources by their key: the name in the composition, `COMPOSITE_KEY`, or a key that starts with `EXTRA_PREFIX`. */
export type Observed = ReadonlyMap<string, Value>;

export interface ObservedCondition {
  readonly type: string;
  readonly status: string;
  readonly reason: string;
  readonly message: string;
}

/** One resource held against one of the matcher's conditions. */
export interface Trial {
  readonly key: string;
  readonly found: ObservedCondition;
  /** The first part that differs; absent for a match. */
  readonly differs?: 'status' | 'reason' | 'message';
}

export interface MatcherResult {
  readonly matched: boolean;
  readonly selected: readonly string[];
  /** In the order tried. The function stops as soon as the outcome is certain. */
  readonly trials: readonly Trial[];
  readonly captures: Captures;
  /** An expression that was reached and does not compile. */
  readonly error?: string;
}

function matcherType(matcher: Value): string {
  const type = stringAt(matcher, ['type']) ?? '';
  return MATCHER_TYPES.has(type) ? type : DEFAULT_MATCHER_TYPE;
}

function conditionOf(resource: Value | undefined, type: string): ObservedCondition {
  const found = listAt(resource, ['status', 'conditions']).find((item) => stringAt(item, ['type']) === type);
  const absentStatus = isMap(valueAt(resource, ['status'])) ? 'Unknown' : '';
  const part = (name: string): string => stringAt(found, [name]) ?? '';
  return { type, status: found ? part('status') : absentStatus, reason: part('reason'), message: part('message') };
}

function select(matcher: Value, observed: Observed): string[] | { readonly error: string } {
  const withExtra = valueAt(matcher, ['includeExtraResources']) === true;
  const keys = [...observed.keys()].filter(
    (key) => key !== COMPOSITE_KEY && (withExtra || !key.startsWith(EXTRA_PREFIX)),
  );
  const names = listAt(matcher, ['resources']).map((item) => compileExpression(stringAt(item, ['name']) ?? ''));
  const broken = names.find((name) => 'error' in name);
  if (broken) return broken;
  const selected = keys.filter((key) => names.some((name) => 'match' in name && name.match(key)));
  return valueAt(matcher, ['includeCompositeAsResource']) === true ? [...selected, COMPOSITE_KEY] : selected;
}

/** Resources are tried in the order given. The function's own order is undefined. */
export function runMatcher(matcher: Value, observed: Observed): MatcherResult {
  const selected = select(matcher, observed);
  const captures = new Map<string, string>();
  const trials: Trial[] = [];
  if ('error' in selected) return { matched: false, selected: [], trials, captures, error: selected.error };

  let error: string | undefined;
  const tests = listAt(matcher, ['conditions']).map((wanted) => {
    const pattern = stringAt(wanted, ['message']);
    const expression = compileExpression(pattern ?? '');
    return (key: string): boolean => {
      if (error) return false;
      const found = conditionOf(observed.get(key), stringAt(wanted, ['type']) ?? '');
      const exact = (['status', 'reason'] as const).find(
        (part) => (stringAt(wanted, [part]) ?? found[part]) !== found[part],
      );
      if (!exact && 'error' in expression) error = expression.error;
      const groups = exact || 'error' in expression ? undefined : expression.match(found.message);
      for (const [name, value] of groups ?? []) captures.set(name, value);
      trials.push(groups ? { key, found } : { key, found, differs: exact ?? 'message' });
      return groups !== undefined;
    };
  });

  const type = matcherType(matcher);
  const resourceMatches = (key: string): boolean => {
    if (type.endsWith('AllConditions')) return tests.every((test) => test(key));
    // All/Any goes on after a match, and so captures from every matching pair.
    return type.startsWith('All') ? tests.filter((test) => test(key)).length > 0 : tests.some((test) => test(key));
  };
  const matched =
    selected.length > 0 &&
    tests.length > 0 &&
    (type.startsWith('All') ? selected.every(resourceMatches) : selected.some(resourceMatches));
  return { matched: matched && !error, selected, trials, captures, error };
}
