import { type Path, type Value, valueAt } from '@formwork/document';
import type { Finding } from '../../model/finding.ts';
import type { EngineCode } from '../../model/finding-codes.ts';
import type { Schema } from '../../model/schema.ts';
import { type Check, refuse } from './check.ts';
import { checkEnum } from './check-scalar.ts';
import {
  clashes,
  describeForbidden,
  describeNoMatch,
  describeRivals,
  furthestReach,
  type Outcome,
} from './describe-branches.ts';

const passed = ({ findings }: Outcome): boolean => findings.length === 0;

/**
 * Checks `anyOf`, `oneOf` and `not`, and returns the reach of the branches that count. Each failure is one sentence,
 * never the findings of every branch.
 */
export function checkBranches(
  value: Value,
  schema: Schema,
  path: Path,
  check: Check,
  attempt: (branch: Schema) => Outcome,
): number {
  const refuseClash = (code: EngineCode, message: string): void => {
    refuse(check, code, path, message);
    clashes.add(check.findings.at(-1) as Finding);
  };
  let reach = 0;
  for (const keyword of ['anyOf', 'oneOf', 'not'] as const) {
    const outcomes = [schema[keyword] ?? []].flat().map(attempt);
    if (outcomes.length === 0) continue;
    const doubt = outcomes.flatMap(({ findings }) => findings).find(({ code }) => code === 'unchecked');
    const matches = outcomes.filter(passed);
    if (doubt) {
      check.findings.push(doubt);
    } else if (keyword === 'not') {
      if (matches[0]) refuseClash('not', describeForbidden(value, matches[0].branch, path));
    } else if (!matches[0]) {
      const selector = unknownSelector(value, outcomes);
      if (selector) checkEnum(selector.word, { enum: selector.options }, [...path, selector.key], check);
      else refuse(check, keyword === 'oneOf' ? 'one-of' : 'any-of', ...describeNoMatch(outcomes, keyword, path));
      reach += furthestReach(outcomes);
    } else if (keyword === 'oneOf' && matches.length > 1) {
      refuseClash('one-of', describeRivals(value, matches, path));
    } else {
      reach += matches[0].reach;
    }
  }
  return reach;
}

/** A field such as `mode`, whose word picks the branch, when no branch has that word. Nothing else can fix it. */
function unknownSelector(
  value: Value,
  outcomes: readonly Outcome[],
): { key: string; word: string; options: Value[] } | undefined {
  for (const key of Object.keys(outcomes[0]?.branch.properties ?? {})) {
    const word = valueAt(value, [key]);
    const lists = outcomes.map(({ branch }) => branch.properties?.[key]?.enum ?? []);
    if (typeof word === 'string' && lists.every((list) => list.length > 0 && !list.includes(word)))
      return { key, word, options: [...new Set(lists.flat())] };
  }
  return undefined;
}
