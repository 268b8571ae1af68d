import { toPointer } from '@formwork/document';
import type { ObjectRule, QuickFix, RuleContext, Severity } from '@formwork/schemas';
import { COMPOSITION, PATCH_INPUT } from '../kinds.ts';
import type { Fault } from '../patches/input-faults.ts';

/**
 * A rule on patch-and-transform inputs. An embedded one is judged with its Composition, which knows the composite and
 * the other steps. What several resources meet in one patch set is said once.
 */
export function patchRule(
  name: string,
  severity: Severity,
  summary: string,
  find: (context: RuleContext) => readonly (Fault & { readonly quickFix?: QuickFix })[],
): ObjectRule {
  return {
    id: `crossplane/${name}`,
    severity,
    kinds: [COMPOSITION, PATCH_INPUT],
    summary,
    check(context) {
      if (context.embedded && context.resource.kind === PATCH_INPUT.kind) return;
      const byPlace = new Map(find(context).map((fault) => [`${toPointer(fault.path)} ${fault.message}`, fault]));
      for (const { path, message, quickFix } of byPlace.values()) context.report(path, message, quickFix);
    },
  };
}
