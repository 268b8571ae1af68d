import type { Finding } from '../../model/finding.ts';
import type { GroupKind } from '../../model/kind.ts';
import type { Rule, RuleContext } from '../../model/pack.ts';

/** Looks up the rules that apply to a kind. */
export function indexRules<R extends Rule>(rules: readonly R[]): (kind: GroupKind) => readonly R[] {
  const idOf = ({ group, kind }: GroupKind): string => `${group}/${kind}`;
  const byKind = new Map<string, R[]>();
  for (const rule of rules) {
    for (const kind of rule.kinds) byKind.set(idOf(kind), [...(byKind.get(idOf(kind)) ?? []), rule]);
  }
  return (kind) => byKind.get(idOf(kind)) ?? [];
}

/** A rule that throws is reported as unchecked, without its error, which could quote a Secret value. */
export function runRules<R extends Rule>(
  rules: readonly R[],
  source: 'operator' | 'reference',
  run: (rule: R, report: RuleContext['report']) => void,
): Finding[] {
  const findings: Finding[] = [];
  for (const rule of rules) {
    try {
      run(rule, (path, message, quickFix) => {
        findings.push({ severity: rule.severity, source, code: rule.id, path, message, ...(quickFix && { quickFix }) });
      });
    } catch {
      const message = `The rule ${rule.id} could not be run on this object.`;
      findings.push({ severity: 'warning', source, code: 'unchecked', path: [], message });
    }
  }
  return findings;
}
