import type { Rule } from '@formwork/schemas';
import { baseRules } from './bases.ts';
import { compositeTypeRules } from './composite-type.ts';
import { definitionRules } from './definitions.ts';
import { functionInputRules } from './function-inputs.ts';
import { operationRules } from './operations.ts';
import { patchRules } from './patches.ts';
import { unusableApiRules } from './unusable-api.ts';

const rules: readonly Rule[] = [
  ...operationRules,
  ...compositeTypeRules,
  ...baseRules,
  ...patchRules,
  ...functionInputRules,
  ...definitionRules,
  ...unusableApiRules,
];

export default rules;
