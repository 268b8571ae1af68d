import { yaml } from '../all-packs/support/inspect.ts';

const object = (apiVersion, kind, name, spec) =>
  yaml(`{apiVersion: ${apiVersion}, kind: ${kind}, metadata: {name: ${name}}, spec: {${spec}}}`);
const OPS = 'ops.crossplane.io/v1alpha1';

export const steps = (fields = '', name = 'f') => `pipeline: [{step: run, functionRef: {name: ${name}}, ${fields}}]`;
export const operation = (spec = steps(), name = 'a') => object(OPS, 'Operation', name, spec);
export const cron = (fields = 'schedule: "@daily"', spec = steps(), name = 'a') =>
  object(OPS, 'CronOperation', name, `operationTemplate: {spec: {${spec}}}, ${fields}`);
export const watch = (fields = '', spec = steps(), name = 'a') =>
  object(
    OPS,
    'WatchOperation',
    name,
    `operationTemplate: {spec: {${spec}}}, watch: {apiVersion: v1, kind: ConfigMap, ${fields}}`,
  );
export const composition = (spec = steps(), name = 'a') =>
  object(
    'apiextensions.crossplane.io/v1',
    'Composition',
    name,
    `compositeTypeRef: {apiVersion: a.io/v1, kind: App}, ${spec}`,
  );

const SCHEMA = `{type: object, properties: {spec: {type: object, properties: {region: {type: string}, size: {type: number},
  tags: {type: object, additionalProperties: {type: string}}, zones: {type: array, items: {type: string}}}}}}`;

export const version = (fields = '') => ({
  name: 'v1',
  served: true,
  storage: true,
  schema: { openAPIV3Schema: yaml(SCHEMA) },
  ...yaml(`{${fields}}`),
});

export function mrd(fields = '', versions = [version()]) {
  const spec = { group: 'example.com', names: { kind: 'Bucket', plural: 'buckets' }, versions, ...yaml(`{${fields}}`) };
  const metadata = { name: `${spec.names.plural}.${spec.group}`.toLowerCase() };
  return { apiVersion: 'apiextensions.crossplane.io/v1alpha1', kind: 'ManagedResourceDefinition', metadata, spec };
}

export const xrd = (apiVersion, fields = '') =>
  object(
    `apiextensions.crossplane.io/${apiVersion}`,
    'CompositeResourceDefinition',
    'xapps.example.com',
    `group: example.com, names: {kind: XApp, plural: xapps},
    versions: [{name: v1, served: true, referenceable: true, schema: {openAPIV3Schema: ${SCHEMA}}}], ${fields}`,
  );
export const CLAIM = 'claimNames: {kind: App, plural: apps}';
