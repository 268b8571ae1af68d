import type { ObjectRule, RuleContext, Severity } from '@formwork/schemas';
import { STATUS_TRANSFORMATION } from '../vocabulary.ts';

export const HOOK = 'statusConditionHooks.*';

export function inputRule(
  name: string,
  severity: Severity,
  summary: string,
  check: (context: RuleContext) => void,
): ObjectRule {
  return { id: `status-transformer/${name}`, severity, kinds: [STATUS_TRANSFORMATION], summary, check };
}
