import type { GroupKind, ObjectRule, RuleContext, Severity } from '@formwork/schemas';
import { type Found, walk } from './walk.ts';

type Check = (found: Found, report: RuleContext['report'], context: RuleContext) => ReturnType<ObjectRule['check']>;
type DefineRule = (name: string, summary: string, patterns: string | readonly string[], check: Check) => ObjectRule;

/** Makers of a pack's rules for some kinds. A rule's check runs on each value at its patterns. */
export function rulesFor(pack: string, kinds: readonly GroupKind[]): Record<'error' | 'warning', DefineRule> {
  const define =
    (severity: Severity): DefineRule =>
    (name, summary, patterns, check) => {
      const list = [patterns].flat();
      return {
        id: `${pack}/${name}`,
        severity,
        kinds,
        summary,
        check(context) {
          const pending: Promise<void>[] = [];
          for (const pattern of list) {
            for (const found of walk(context.resource.object, pattern)) {
              const result = check(found, context.report, context);
              if (result) pending.push(result);
            }
          }
          return pending.length > 0 ? Promise.all(pending).then(() => undefined) : undefined;
        },
      };
    };
  return { error: define('error'), warning: define('warning') };
}
