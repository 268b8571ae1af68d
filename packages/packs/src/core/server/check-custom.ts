import { isList, isMap, type ValueMap } from '@formwork/document';
import { type Finding, memoize, type Schema } from '@formwork/schemas';
import { Field, type Rule } from './field.ts';
import { labels } from './labels.ts';
import { checkContainers } from './pod/containers.ts';
import { checkPodSpec, checkVolumes } from './pod/pod.ts';
import { affinity, tolerations, topologySpreadConstraints } from './pod/scheduling.ts';

const declares = (schema: Schema | undefined, ...keys: readonly string[]): boolean =>
  keys.every((key) => Object.hasOwn(schema?.properties ?? {}, key));

interface Shape {
  readonly fits: (field: Field, schema: Schema) => boolean;
  readonly rule: Rule;
}

/** Settings that an operator hands to a pod as they are. */
const WHOLE: readonly Shape[] = [
  { fits: (_, { items }) => declares(items, 'effect', 'operator', 'tolerationSeconds'), rule: tolerations },
  { fits: (_, schema) => declares(schema, 'nodeAffinity', 'podAffinity', 'podAntiAffinity'), rule: affinity },
  {
    fits: (_, { items }) => declares(items, 'maxSkew', 'topologyKey', 'whenUnsatisfiable'),
    rule: topologySpreadConstraints,
  },
  {
    fits: ({ key }, { additionalProperties: values }) =>
      key === 'nodeSelector' && typeof values === 'object' && values.type === 'string',
    rule: labels,
  },
];

const hasContainers = (schema: Schema): boolean =>
  ['containers', 'initContainers'].some((key) =>
    declares(schema.properties?.[key]?.items, 'name', 'image', 'volumeMounts'),
  );

/** Settings that an operator merges into a pod of its own. Beside containers, a custom spec's fields may mean anything. */
const MERGED: readonly Shape[] = [
  {
    fits: (field, schema) =>
      field.key === 'spec' && hasContainers(schema) && /template$/i.test(String(field.path.at(-2))),
    rule: (spec) => checkPodSpec(spec),
  },
  { fits: (_, schema) => hasContainers(schema), rule: (spec) => checkContainers(spec, checkVolumes(spec)) },
];

/** Each shape above is, or lies in, a schema that declares one of these. */
const POD_FIELDS = ['tolerationSeconds', 'podAffinity', 'maxSkew', 'nodeSelector', 'containers', 'initContainers'];

/** Most of most schemas says nothing of pods, and need not be searched. */
const mayHoldPodSettings = memoize((schema: Schema): boolean => {
  const { properties = {}, items, additionalProperties } = schema;
  return (
    POD_FIELDS.some((key) => Object.hasOwn(properties, key)) ||
    [...Object.values(properties), items, additionalProperties].some(
      (child) => typeof child === 'object' && mayHoldPodSettings(child),
    )
  );
});

/** Follows the schema, so that an open subtree such as a chart's values is left alone. */
function search(field: Field, schema: Schema, shapes: readonly Shape[]): void {
  if (schema['x-kubernetes-embedded-resource'] || !(isMap(field.value) || isList(field.value))) return;
  shapes.find(({ fits }) => fits(field, schema))?.rule(field);
  if (!mayHoldPodSettings(schema)) return;
  const { items, properties, additionalProperties } = schema;
  if (items) for (const item of field.items()) search(item, items, shapes);
  for (const entry of field.entries()) {
    const child = declares(schema, entry.key) ? properties?.[entry.key] : additionalProperties;
    if (typeof child === 'object') search(entry, child, shapes);
  }
}

/** What the server would refuse in the pods that an operator makes from a custom resource. */
export function checkPodSettings({ status, ...object }: ValueMap, schema: Schema): Finding[] {
  if (!mayHoldPodSettings(schema)) return [];
  const find = (shapes: readonly Shape[]): Finding[] => Field.check(object, (root) => search(root, schema, shapes));
  return [...find(WHOLE), ...find(MERGED).filter(({ code }) => code !== 'required')];
}
