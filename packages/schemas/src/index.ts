// The light entry point: the page loads it before its first form, so nothing here may import ajv, RE2 or CEL.
export { type Catalog, createCatalog, outranks } from './catalog/create-catalog.ts';
export { indexResources } from './catalog/index-resources.ts';
export { kindsIn } from './catalog/kinds-in.ts';
export { mergeHints } from './catalog/pack-registry.ts';
export { builtInDefinitions, crdProblem, definitionsFrom, definitionsFromCrd } from './catalog/read-crd.ts';
export { definitionsFromOpenApi, nativeSchema } from './catalog/read-open-api.ts';
export {
  destinationOf,
  hostOf,
  MOST_SCHEMA_COMMENTS,
  type SchemaComment,
  schemaComments,
} from './catalog/schema-comments.ts';
export {
  askingOnce,
  builtInSource,
  byPrecedence,
  type KindListing,
  type SchemaSource,
} from './catalog/schema-source.ts';
export { summarize } from './catalog/summarize.ts';
export { groupBy } from './group-by.ts';
export { memoize } from './memoize.ts';
export type * from './model/action.ts';
export type * from './model/explanation.ts';
export * from './model/extensions.ts';
export type * from './model/family.ts';
export * from './model/finding.ts';
export * from './model/finding-codes.ts';
export type * from './model/hint.ts';
export * from './model/kind.ts';
export * from './model/pack.ts';
export type * from './model/question.ts';
export type * from './model/relation.ts';
export * from './model/resource.ts';
export * from './model/schema.ts';
export type * from './model/server-checks.ts';
export { serverFieldRemovals, serverMetadataPaths } from './model/server-fields.ts';
export { withClusterAnswer } from './references/cluster-answer.ts';
export { fromBase64, toBase64 } from './syntax/base64.ts';
export * from './syntax/names.ts';
export { parseGoDuration } from './syntax/parse-duration.ts';
export { QUANTITY_PATTERN } from './syntax/quantity.ts';
export { minorRelease } from './syntax/release.ts';
export { capitalize, closest, counted, firstSentence, listWords, regularPlural, someOf } from './wording.ts';
