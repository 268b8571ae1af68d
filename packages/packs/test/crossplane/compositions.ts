import { yaml } from '../all-packs/support/inspect.ts';
import { composition } from './objects.ts';

export const XRD = yaml(`{apiVersion: apiextensions.crossplane.io/v1, kind: CompositeResourceDefinition,
  metadata: {name: apps.a.io}, spec: {group: a.io, names: {kind: App, plural: apps}, claimNames: {kind: AppClaim, plural: appclaims},
  versions: [{name: v1, served: true, referenceable: true, schema: {openAPIV3Schema: {type: object, properties: {
    spec: {type: object, required: [region], properties: {region: {type: string}, days: {type: integer, default: 7},
      size: {type: string, enum: [small, large]}, zones: {type: array, items: {type: string}},
      tags: {type: object, additionalProperties: {type: string}},
      extra: {type: object, x-kubernetes-preserve-unknown-fields: true}}},
    status: {type: object, properties: {arn: {type: string}}}}}}}]}}`);

export const BUCKET_CRD = yaml(`{apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition,
  metadata: {name: buckets.b.io}, spec: {group: b.io, scope: Cluster, names: {kind: Bucket, plural: buckets},
  versions: [{name: v1, served: true, storage: true, schema: {openAPIV3Schema: {type: object, required: [spec], properties: {
    spec: {type: object, required: [forProvider],
      x-kubernetes-validations: [{rule: "!has(self.locked) || has(self.forProvider.keepDays)", message: spec.forProvider.keepDays is a required parameter}],
      properties: {locked: {type: boolean},
        secretRef: {type: object, required: [name, namespace], properties: {name: {type: string}, namespace: {type: string}}},
        forProvider: {type: object, required: [region], properties: {region: {type: string, minLength: 2}, keepDays: {type: integer},
          tags: {type: object, additionalProperties: {type: string}},
          rules: {type: array, items: {type: object, properties: {zone: {type: string}}}}}}}},
    status: {type: object, properties: {atProvider: {type: object, properties: {arn: {type: string}}}}}}}}}]}}`);

export const step = (name, input?) =>
  `{step: ${name}, functionRef: {name: ${name}}${input ? `, input: ${input}` : ''}}`;
export const pipeline = (...steps) => composition(`pipeline: [${steps}]`);
export const patchStep = (resources, more = '', name = 'pt') =>
  step(name, `{apiVersion: pt.fn.crossplane.io/v1beta1, kind: Resources, resources: [${resources}], ${more}}`);

export const bucket = (patches = '', spec = 'forProvider: {region: eu}', more = '') =>
  `{name: bucket, base: {apiVersion: b.io/v1, kind: Bucket, spec: {${spec}}}, patches: [${patches}], ${more}}`;
export const patched = (patches = '', spec?, more?) => pipeline(patchStep(bucket(patches, spec, more)));

export const copy = (from, to, more = '') => `{fromFieldPath: '${from}', toFieldPath: '${to}', ${more}}`;
export const combine = (format, sources, to) =>
  `{type: CombineFromComposite, toFieldPath: ${to}, combine: {strategy: string, string: {fmt: "${format}"},
    variables: [${sources.map((source) => `{fromFieldPath: ${source}}`)}]}}`;

export const REGION = 'spec.forProvider.region';
export const KEEP_DAYS = 'spec.forProvider.keepDays';
