import type { Rule } from '@formwork/schemas';
import { prerequisiteRules } from './prerequisites.ts';
import { programRules } from './program.ts';
import { settingRules } from './settings.ts';
import { sourceRules } from './source.ts';
import { valueRefRules } from './value-refs.ts';

const rules: readonly Rule[] = [
  ...sourceRules,
  ...valueRefRules,
  ...settingRules,
  ...prerequisiteRules,
  ...programRules,
];

export default rules;
