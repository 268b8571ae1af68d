// What a builder needs.
export { joinPath, relativePath } from '../file-paths.ts';
export { localDependenciesOf } from '../helm/chart.ts';
export { withAdditions } from '../kustomize/additions.ts';
export {
  isInline,
  isRemote,
  kustomizationReferencesOf,
  pluginReferencesOf,
  type Reference,
} from '../kustomize/references.ts';
export { KUSTOMIZATION_NAMES } from '../layout.ts';
export type * from './recipe.ts';
