export * from './paths.ts';
export type * from './types.ts';
export * from './values.ts';
