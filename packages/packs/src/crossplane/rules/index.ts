import type { Rule } from '@formwork/schemas';
import { definitionRules } from './definitions.ts';
import { operationRules } from './operations.ts';

const rules: readonly Rule[] = [...operationRules, ...definitionRules];

export default rules;
