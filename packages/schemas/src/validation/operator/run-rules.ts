import { groupBy } from '../../group-by.ts';
import type { Finding } from '../../model/finding.ts';
import { type GroupKind, groupKindId } from '../../model/kind.ts';
import type { ObjectRule, Rule, RuleContext } from '../../model/pack.ts';

/** Looks up the rules that apply to a kind. */
export function indexRules<R extends Rule>(rules: readonly R[]): (kind: GroupKind) => readonly R[] {
  const byKind = groupBy(rules, ({ kinds }) => kinds.map(groupKindId));
  return (kind) => byKind.get(groupKindId(kind)) ?? [];
}

type Source = 'operator' | 'reference';

function reporter({ id, severity }: Rule, source: Source, findings: Finding[]): RuleContext['report'] {
  return (path, message, quickFix, lineInValue) => {
    const extras = { ...(quickFix && { quickFix }), ...(lineInValue && { lineInValue }) };
    findings.push({ severity, source, code: id, path, message, ...extras });
  };
}

/** A rule that throws is reported as unchecked, without its error, which could quote a Secret value. */
function failureOf({ id }: Rule, source: Source): Finding {
  const message = `The rule ${id} could not be run on this object.`;
  return { severity: 'warning', source, code: 'unchecked', path: [], message };
}

export function runRules<R extends Rule>(
  rules: readonly R[],
  source: Source,
  run: (rule: R, report: RuleContext['report']) => void,
): Finding[] {
  const findings: Finding[] = [];
  for (const rule of rules) {
    try {
      run(rule, reporter(rule, source, findings));
    } catch {
      findings.push(failureOf(rule, source));
    }
  }
  return findings;
}

export async function runObjectRules(
  rules: readonly ObjectRule[],
  { resource, schema, catalog, embedded, live }: Omit<RuleContext, 'report'>,
): Promise<Finding[]> {
  const findings: Finding[] = [];
  for (const rule of rules) {
    try {
      const report = reporter(rule, 'operator', findings);
      // Few rules give a promise, and an await costs more than most rules do.
      const pending = rule.check({ resource, schema, catalog, embedded, live, report });
      if (pending) await pending;
    } catch {
      findings.push(failureOf(rule, 'operator'));
    }
  }
  return findings;
}
