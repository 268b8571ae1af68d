export { connectionsBetween } from './connections-between.ts';
export { createSlipFinder, isSlip, isTemplated, stemOf } from './find-slips.ts';
export { type ReferenceScope, type ResolvedReference, resolveReferences } from './resolve-references.ts';
