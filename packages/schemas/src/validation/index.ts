export { describeType, nameOf, quote } from '../wording.ts';
export { checkBySchema } from './check-document.ts';
export { type Checks, createValidator, type ValidateOptions, type Validator } from './create-validator.ts';
export { shapeOfPattern } from './describe-pattern.ts';
export { byFileName, type Entry, entryOf, type NamedFile, reportOf } from './entry.ts';
export { locateFindings } from './locate-findings.ts';
export { withDefaults } from './with-defaults.ts';
export { createNameCheck } from './workspace/find-clashes.ts';
