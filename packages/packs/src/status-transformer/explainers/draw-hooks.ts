import { listAt, type Path, type Value, valueAt } from '@formwork/document';
import { type Phrase, someOf, type TableBlock } from '@formwork/schemas';
import type { MatcherResult, Trial } from '../engine/run-matcher.ts';
import type { HookResult } from '../engine/simulate.ts';
import { describeMatcher } from '../summaries.ts';
import { COMPOSITE_KEY } from '../vocabulary.ts';

function nameOf(key: string): string {
  return key === COMPOSITE_KEY ? 'the composite' : key;
}

function describeMiss({ key, found, differs = 'message' }: Trial): string {
  const subject = `${found.type} of ${nameOf(key)}`;
  if (differs === 'message') return `The message of ${subject} does not match`;
  if (differs === 'reason') return `${subject} has ${found.reason ? `the reason ${found.reason}` : 'no reason'}`;
  return found.status ? `${subject} is ${found.status}` : `${nameOf(key)} has no status yet`;
}

function describeResult({ matched, selected, trials, error }: MatcherResult): Omit<Phrase, 'link'> {
  if (error) return { text: `An expression is invalid: ${error}`, tone: 'bad' };
  if (selected.length === 0) return { text: 'No resource is selected', tone: 'muted' };
  if (!matched) {
    const miss = trials.findLast(({ differs }) => differs);
    return { text: miss ? describeMiss(miss) : 'It has no conditions', tone: 'muted' };
  }
  const keys = new Set(trials.filter(({ differs }) => !differs).map(({ key }) => nameOf(key)));
  return { text: `Matches ${someOf([...keys], 3)}`, tone: 'good' };
}

/** A row for each matcher, with its hook's verdict on the first. */
export function drawHooks(input: Value, base: Path, hooks: readonly HookResult[]): TableBlock {
  const rows = hooks.flatMap(({ fired, matchers: results }, hook): Phrase[][] => {
    const path = ['statusConditionHooks', hook];
    const verdict: Phrase = {
      text: `${hook + 1} ${fired ? 'fires' : 'does not fire'}`,
      tone: fired ? 'good' : 'muted',
      link: { path: [...base, ...path] },
    };
    const matchers = listAt(valueAt(input, path), ['matchers']);
    if (matchers.length === 0) return [[verdict, { ...verdict, text: 'None' }, { text: '' }, { text: '' }]];
    return matchers.map((matcher, index) => {
      const link = { path: [...base, ...path, 'matchers', index] };
      const result = results[index];
      const captures = [...(result?.matched ? result.captures : [])].filter(([name]) => name);
      return [
        index === 0 ? verdict : { text: '' },
        { text: describeMatcher(matcher) || 'Empty', link },
        { ...(result ? describeResult(result) : { text: 'Not tried', tone: 'muted' }), link },
        { text: captures.map(([name, value]) => `${name} = ${value}`).join(', '), link, code: true },
      ];
    });
  });
  return { type: 'table', columns: ['Hook', 'Matcher', 'Result', 'Captures'], rows };
}
