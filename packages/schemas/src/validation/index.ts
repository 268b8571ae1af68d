export { createValidator, type NamedFile, type ValidateOptions, type Validator } from './create-validator.ts';
export { type ListedRule, listRules } from './list-rules.ts';
