// The light entry point: the page loads it before its first form.

export { groupBy } from './group-by.ts';
export { KUSTOMIZE_GROUP, type Layout, type RepositoryFile, readLayout } from './layout.ts';
export { type Role, roleOf, WHY_NOT_APPLIED } from './role.ts';
export { secretRanges } from './secrets/secret-ranges.ts';
