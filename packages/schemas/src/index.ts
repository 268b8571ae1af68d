// The light entry point: the page loads it before its first form, so nothing here may import ajv, RE2 or CEL.
export type * from './model/explanation.ts';
export type * from './model/finding.ts';
export type * from './model/hint.ts';
export * from './model/kind.ts';
export * from './model/pack.ts';
export * from './model/resource.ts';
export type * from './model/schema.ts';
