import { listAt, type Path, stringAt, type Value, valueAt } from '@formwork/document';
import { type Rendering, render } from '../go-template/render.ts';
import { EVENT_TYPES, STATUSES, SYSTEM_CONDITIONS } from '../vocabulary.ts';
import type { Captures } from './compile-expression.ts';
import { type MatcherResult, type Observed, runMatcher } from './run-matcher.ts';

export interface HookResult {
  readonly fired: boolean;
  /** Up to and including the first that did not match. */
  readonly matchers: readonly MatcherResult[];
  readonly captures: Captures;
}

interface Effect {
  readonly hook: number;
  /** Of the `setConditions` or `createEvents` item, from the input's root. */
  readonly path: Path;
  readonly type: string;
  readonly reason: string;
  readonly message: Rendering;
  readonly reachesClaim: boolean;
}

export interface ConditionResult extends Effect {
  readonly status: string;
  /** `skipped`: an earlier setter won. `replaced`: a later one forced. `discarded`: Crossplane owns the type. */
  outcome: 'set' | 'skipped' | 'replaced' | 'discarded' | 'failed';
}

export interface EventResult extends Effect {
  readonly emitted: boolean;
}

export interface Simulation {
  readonly hooks: readonly HookResult[];
  readonly conditions: readonly ConditionResult[];
  readonly events: readonly EventResult[];
  /** The status of the function's own `StatusTransformationSuccess` condition. */
  readonly succeeded: boolean;
}

function runHook(hook: Value, observed: Observed): HookResult {
  const matchers: MatcherResult[] = [];
  for (const matcher of listAt(hook, ['matchers'])) {
    const result = runMatcher(matcher, observed);
    matchers.push(result);
    if (!result.matched) break;
  }
  const fired = matchers.at(-1)?.matched ?? false;
  return { fired, matchers, captures: new Map(fired ? matchers.flatMap(({ captures }) => [...captures]) : []) };
}

function fails(message: Rendering): boolean {
  return 'failure' in message && message.failure !== 'unsupported';
}

/** One run of the function over a StatusTransformation of any shape. */
export function simulate(input: Value, observed: Observed): Simulation {
  const hooks = listAt(input, ['statusConditionHooks']).map((hook) => runHook(hook, observed));
  const conditions: ConditionResult[] = [];
  const events: EventResult[] = [];
  const winners = new Map<string, ConditionResult>();

  for (const [hook, { fired, captures }] of hooks.entries()) {
    if (!fired) continue;
    const effects = (list: string, part: string, defaultType: string): Effect[] =>
      listAt(input, ['statusConditionHooks', hook, list]).map((item, i) => {
        const text = stringAt(item, [part, 'message']) ?? '';
        return {
          hook,
          path: ['statusConditionHooks', hook, list, i],
          type: stringAt(item, [part, 'type']) ?? defaultType,
          reason: stringAt(item, [part, 'reason']) ?? '',
          message: captures.size ? render(text, captures) : { text },
          reachesClaim: stringAt(item, ['target']) === 'CompositeAndClaim',
        };
      });

    for (const effect of effects('setConditions', 'condition', '')) {
      const written = stringAt(input, [...effect.path, 'condition', 'status']) ?? '';
      const result: ConditionResult = {
        ...effect,
        status: STATUSES.includes(written) ? written : 'Unknown',
        outcome: 'set',
      };
      const earlier = winners.get(effect.type);
      conditions.push(result);
      if (earlier && valueAt(input, [...effect.path, 'force']) !== true) result.outcome = 'skipped';
      else if (fails(effect.message)) result.outcome = 'failed';
      else {
        if (SYSTEM_CONDITIONS.includes(effect.type)) result.outcome = 'discarded';
        else if (earlier) earlier.outcome = 'replaced';
        winners.set(effect.type, result);
      }
    }
    for (const effect of effects('createEvents', 'event', 'Normal')) {
      events.push({ ...effect, emitted: EVENT_TYPES.includes(effect.type) && !fails(effect.message) });
    }
  }

  const succeeded =
    hooks.every(({ matchers }) => matchers.every(({ error }) => !error)) &&
    conditions.every(({ outcome }) => outcome !== 'failed') &&
    events.every(({ emitted }) => emitted);
  return { hooks, conditions, events, succeeded };
}
