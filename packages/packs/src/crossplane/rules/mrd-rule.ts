import type { ObjectRule, RuleContext } from '@formwork/schemas';
import { MRD } from '../kinds.ts';

export const LABEL_FORM = 'lower-case letters, digits and inner hyphens, starting with a letter, 63 at most';

/** One of the API server's rules for the CRD that a ManagedResourceDefinition becomes when it is activated. */
export function mrdRule(name: string, summary: string, check: (context: RuleContext) => void): ObjectRule {
  return { id: `crossplane/mrd-${name}`, severity: 'error', kinds: [MRD], summary, check };
}
