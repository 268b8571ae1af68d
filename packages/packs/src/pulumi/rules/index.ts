import type { Rule } from '@formwork/schemas';
import { gitSecretRule } from './git-secret.ts';
import { prerequisiteRules } from './prerequisites.ts';
import { programRules } from './program.ts';
import { settingRules } from './settings.ts';
import { sourceRules } from './source.ts';
import { valueRefRules } from './value-refs.ts';

const rules: readonly Rule[] = [
  ...sourceRules,
  gitSecretRule,
  ...valueRefRules,
  ...settingRules,
  ...prerequisiteRules,
  ...programRules,
];

export default rules;
