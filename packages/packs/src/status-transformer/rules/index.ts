import type { Rule } from '@formwork/schemas';
import { messageRules } from './messages.ts';
import { placementRules } from './placement.ts';
import { valueRules } from './values.ts';

const rules: readonly Rule[] = [...placementRules, ...messageRules, ...valueRules];

export default rules;
