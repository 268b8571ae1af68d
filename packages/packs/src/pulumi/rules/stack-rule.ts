import { mapAt, type ValueMap } from '@formwork/document';
import type { ObjectRule, RuleContext, Severity } from '@formwork/schemas';
import { STACK } from '../kinds.ts';

export interface StackContext extends RuleContext {
  readonly spec: ValueMap;
  /** The schema in force is that of version 1 of the operator, which ran Pulumi in its own pod. */
  readonly operatorV1: boolean;
}

export function stackRule(
  name: string,
  severity: Severity,
  summary: string,
  check: (context: StackContext) => void,
): ObjectRule {
  return {
    id: `pulumi/${name}`,
    severity,
    kinds: [STACK],
    summary,
    check(context) {
      const fields = context.schema.properties?.spec?.properties;
      const operatorV1 = fields !== undefined && !fields.workspaceTemplate;
      check({ ...context, spec: mapAt(context.resource.object, ['spec']), operatorV1 });
    },
  };
}
