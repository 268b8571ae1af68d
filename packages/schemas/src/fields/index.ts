// Light, like the package's main entry: nothing here may import ajv, RE2 or the CEL library.

export { guideFor, guidesOf } from '../catalog/pack-registry.ts';
export { generatedResources } from '../references/generated-resources.ts';
export { type Reference, referencesOf } from '../references/references-of.ts';
export { mayNameObject, targetOf } from '../references/target-of.ts';
export { embedsResource, helpOf, typeOf } from './describe-field.ts';
export { type Field, fieldAt, rootField } from './field.ts';
export { type HintedValue, hintedValues } from './hinted-values.ts';
export { labelFor } from './label-for.ts';
export { objectMetaSchema } from './object-meta.ts';
export { type Found, matchPattern } from './path-pattern.ts';
export { marksSecrets, secretPaths } from './secret-paths.ts';
