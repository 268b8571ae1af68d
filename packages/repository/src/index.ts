// The light entry point: the page loads it before its first form.

export type { BuiltObject } from './check/built-objects.ts';
export type { TargetReport } from './check/plan.ts';
export { baseName, folderOf, foldersAbove, joinPath, relativePath } from './file-paths.ts';
export type { ValuesSite } from './helm/values-site.ts';
export { kustomizationKindOf } from './kustomize/kinds.ts';
export { listingEdit } from './kustomize/listing-edit.ts';
export {
  isKustomizationFile,
  KUSTOMIZATION_NAMES,
  KUSTOMIZE_GROUP,
  type Layout,
  type RepositoryFile,
  readLayout,
} from './layout.ts';
export { chartOf, type Role, roleOf, WHY_NOT_APPLIED, whyNotApplied } from './role.ts';
export { secretRanges } from './secrets/secret-ranges.ts';
export { isCiphertext, isEncrypted, signsPlainValues, whyUndecryptable } from './sops.ts';
export { createNearest } from './targets/nearest.ts';
export { LOOSE_MANIFESTS } from './targets/target.ts';
export type { Source, Trace } from './trace/source.ts';
export { traceField } from './trace/trace-field.ts';
