import { mapAt, stringAt, toYaml, type Value, type ValueMap, valueAt, withValueAt } from '@formwork/document';
import {
  apiVersionOf,
  type Block,
  type ExplainContext,
  identify,
  type KindDefinition,
  type KindKey,
  type Resource,
  type Schema,
} from '@formwork/schemas';
import { withDefaults } from '@formwork/schemas/validation';
import { readPasted } from '../../kit/read-pasted.ts';
import { XRD } from '../kinds.ts';

const FORM = 'form';
const PASTE = 'paste';

function sampleOf(schema: Schema, name: string): Value {
  const given = schema.default ?? schema.example ?? schema.enum?.[0];
  if (given !== undefined) return given;
  if (schema.type === 'string') return `example-${name.toLowerCase()}`;
  if (schema.type === 'integer' || schema.type === 'number') return schema.minimum ?? 1;
  if (schema.type === 'boolean') return false;
  if (schema.type === 'array') return [sampleOf(schema.items ?? {}, name)];
  const fields = Object.entries(schema.properties ?? {}).filter(([field]) => schema.required?.includes(field));
  return Object.fromEntries(fields.map(([field, child]) => [field, sampleOf(child, field)]));
}

function sampleComposite(key: KindKey, definition: KindDefinition | undefined): ValueMap {
  return {
    apiVersion: apiVersionOf(key),
    kind: key.kind,
    metadata: { name: 'example', ...(definition?.namespaced && { namespace: 'default' }) },
    spec: sampleOf(definition?.schema.properties?.spec ?? {}, 'spec'),
  };
}

/** The composite that Crossplane makes of a claim. Its name really ends in five random characters. */
function compositeOfClaim({ object, name = '', namespace = 'default' }: Resource, key: KindKey): ValueMap {
  const { writeConnectionSecretToRef: _secret, compositeDeletePolicy: _policy, ...spec } = mapAt(object, ['spec']);
  const labels = { 'crossplane.io/claim-name': name, 'crossplane.io/claim-namespace': namespace };
  return {
    apiVersion: apiVersionOf(key),
    kind: key.kind,
    metadata: {
      name: `${name}-xxxxx`,
      labels: { ...mapAt(object, ['metadata', 'labels']), ...labels },
      annotations: mapAt(object, ['metadata', 'annotations']),
    },
    spec: { ...spec, claimRef: { apiVersion: object.apiVersion ?? '', kind: object.kind ?? '', name, namespace } },
  };
}

/** As a function sees it: with the schema's defaults, a UID and Crossplane's own label. */
export function asObserved(composite: Value, definition: KindDefinition | undefined): Value {
  const additions = [
    { path: ['metadata', 'uid'], value: '00000000-0000-0000-0000-000000000000' },
    { path: ['metadata', 'labels', 'crossplane.io/composite'], value: stringAt(composite, ['metadata', 'name']) ?? '' },
  ];
  return additions.reduce(
    (object, { path, value }) => (valueAt(object, path) ? object : withValueAt(object, path, value)),
    definition ? withDefaults(composite, definition.schema) : composite,
  );
}

export interface ChosenComposite {
  /** The controls that choose it. */
  readonly blocks: readonly Block[];
  /** Absent while what was entered is no composite, which the blocks then say. */
  readonly composite?: ValueMap;
}

/** A composite or claim of the workspace, or else one that is filled in or pasted. */
export function chooseComposite(key: KindKey, { workspace, inputs, catalog }: ExplainContext): ChosenComposite {
  const definition = catalog?.get(key);
  const claimKinds = workspace
    .ofKind(XRD)
    .filter(({ object }) => stringAt(object, ['spec', 'names', 'kind']) === key.kind)
    .flatMap(({ object }) => stringAt(object, ['spec', 'claimNames', 'kind']) ?? []);
  const candidates = [key.kind, ...claimKinds].flatMap((kind) => workspace.ofKind({ group: key.group, kind }));
  const options = [
    ...candidates.map(({ id, kind, name = '' }) => ({ value: id, label: `${kind} ${name}` })),
    ...(definition ? [{ value: FORM, label: 'One that I fill in' }] : []),
    { value: PASTE, label: 'One that I write or paste as YAML' },
  ];
  const chosen = (options.find(({ value }) => value === inputs.composite) ?? options[0])?.value ?? PASTE;
  const choice: Block = { type: 'choice', id: 'composite', label: 'Composite', options, chosen };

  const resource = candidates.find(({ id }) => id === chosen);
  if (resource) {
    const composite = resource.kind === key.kind ? resource.object : compositeOfClaim(resource, key);
    return { blocks: [choice], composite };
  }
  const id = `composite-${chosen}`;
  const initial = toYaml(sampleComposite(key, definition));
  const form = chosen === FORM ? definition : undefined;
  const blocks: Block[] = [choice, { type: 'input', id, label: key.kind, format: 'yaml', initial, form }];
  const pasted = readPasted(stringAt(inputs, [id]) ?? initial);
  const composite = 'values' in pasted ? pasted.values.find((value) => identify(value)?.kind === key.kind) : undefined;
  if (composite) return { blocks, composite: mapAt(composite, []) };
  const text = 'problem' in pasted ? pasted.problem : `Enter an object with an apiVersion and the kind ${key.kind}.`;
  return { blocks: [...blocks, { type: 'sentences', sentences: [{ text, tone: 'bad' }] }] };
}
