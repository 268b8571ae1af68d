import { listAt, type Path, stringAt, type Value, valueAt } from '@formwork/document';
import type { Captures } from '../../kit/compile-expression.ts';
import { decodeFault } from '../../kit/decode-fault.ts';
import { type Rendering, render } from '../../kit/go-template/render.ts';
import { statusTransformationSchema } from '../schema.ts';
import { EVENT_TYPES, STATUSES, SYSTEM_CONDITIONS } from '../vocabulary.ts';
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

export interface Failure {
  readonly reason: 'InputFailure' | 'MatchFailure' | 'SetConditionFailure';
  /** From the input's root. */
  readonly path: Path;
  readonly message: string;
}

export interface Simulation {
  readonly hooks: readonly HookResult[];
  readonly conditions: readonly ConditionResult[];
  readonly events: readonly EventResult[];
  /** Why the function sets its own condition, `StatusTransformationSuccess`, to False. */
  readonly failure?: Failure;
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
  const fault = decodeFault(input, statusTransformationSchema, []);
  if (fault) return { hooks: [], conditions: [], events: [], failure: { reason: 'InputFailure', ...fault } };

  const hooks = listAt(input, ['statusConditionHooks']).map((hook) => runHook(hook, observed));
  const conditions: ConditionResult[] = [];
  const events: EventResult[] = [];
  const winners = new Map<string, ConditionResult>();
  // Each failure replaces the one before it.
  let failure: Failure | undefined;
  const failToSet = ({ path }: Effect, message: string): void => {
    failure = { reason: 'SetConditionFailure', path, message };
  };

  for (const [hook, { fired, captures, matchers }] of hooks.entries()) {
    const error = matchers.at(-1)?.error;
    if (error) {
      const path = ['statusConditionHooks', hook, 'matchers', matchers.length - 1];
      failure = { reason: 'MatchFailure', path, message: `An expression is invalid: ${error}.` };
    }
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
      else if (fails(effect.message)) {
        result.outcome = 'failed';
        failToSet(effect, "A condition's message is a template that fails.");
      } else {
        if (SYSTEM_CONDITIONS.includes(effect.type)) result.outcome = 'discarded';
        else if (earlier) earlier.outcome = 'replaced';
        winners.set(effect.type, result);
      }
    }
    for (const effect of effects('createEvents', 'event', 'Normal')) {
      const isTyped = EVENT_TYPES.includes(effect.type);
      const emitted = isTyped && !fails(effect.message);
      events.push({ ...effect, emitted });
      if (!isTyped) failToSet(effect, "An event's type is neither Normal nor Warning.");
      else if (!emitted) failToSet(effect, "An event's message is a template that fails.");
    }
  }
  return { hooks, conditions, events, failure };
}
