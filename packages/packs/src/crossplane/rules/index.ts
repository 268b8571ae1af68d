import type { Rule } from '@formwork/schemas';
import { mrdSpecRules } from './mrd-spec.ts';
import { mrdVersionRules } from './mrd-versions.ts';
import { operationRules } from './operations.ts';

const rules: readonly Rule[] = [...operationRules, ...mrdSpecRules, ...mrdVersionRules];

export default rules;
