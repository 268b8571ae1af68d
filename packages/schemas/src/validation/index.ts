export { createValidator, type NamedFile, type ValidateOptions, type Validator } from './create-validator.ts';
