import type { CelRule, Schema } from '@formwork/schemas';
import { string } from '../../kit/build-schema.ts';
import { conditionFields, conditions } from '../../kit/conditions.ts';

export function withRules(schema: Schema, ...rules: readonly CelRule[]): Schema {
  return { ...schema, 'x-kubernetes-validations': rules };
}

export const FIXED: CelRule = {
  rule: 'self == oldSelf',
  message: 'This is fixed once the object exists. Delete the object and create it again to change it.',
};

export const crossplaneConditions: Schema = conditions(['lastTransitionTime', 'reason', 'status', 'type'], {
  ...conditionFields,
  status: string('True, False or Unknown.'),
});
