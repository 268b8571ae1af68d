import type { Hint, Hints } from '../model/hint.ts';
import type { Schema } from '../model/schema.ts';
import { LAST_APPLIED } from '../model/server-fields.ts';

const text = (description: string): Schema => ({ type: 'string', description });
const flag = (description: string): Schema => ({ type: 'boolean', description });
const count = (description: string): Schema => ({ type: 'integer', format: 'int64', description });
const time = (description: string): Schema => ({ type: 'string', format: 'date-time', description });
const textMap = (description: string): Schema => ({
  type: 'object',
  description,
  additionalProperties: { type: 'string' },
});

const ownerReference: Schema = {
  type: 'object',
  required: ['apiVersion', 'kind', 'name', 'uid'],
  properties: {
    apiVersion: text("The owner's API group and version."),
    kind: text("The owner's kind."),
    name: text("The owner's name. It must be in the same namespace, or be cluster-scoped."),
    uid: text("The owner's UID, which differs from cluster to cluster."),
    controller: flag('Marks the one owner that manages this object.'),
    blockOwnerDeletion: flag('Makes a foreground deletion of the owner wait until this object is gone.'),
  },
};

const managedFieldsEntry: Schema = {
  type: 'object',
  properties: {
    manager: text('The tool or controller that wrote these fields.'),
    operation: text('How it wrote them: Apply or Update.'),
    apiVersion: text('The version that it wrote them in.'),
    time: time('When it last changed them.'),
    subresource: text('The subresource that it wrote through, such as status.'),
    fieldsType: text('The format of the field list, always FieldsV1.'),
    fieldsV1: { type: 'object', description: 'The fields that it owns.', 'x-kubernetes-preserve-unknown-fields': true },
  },
};

const userFields: Readonly<Record<string, Schema>> = {
  name: text('Identifies the object among those of its kind and namespace. A new name makes a new object.'),
  namespace: text('Where the object lives. Leave it unset to choose when you apply. Cluster-scoped kinds have none.'),
  labels: textMap('Short tags that selectors and queries match, such as app.kubernetes.io/name.'),
  annotations: textMap('Notes for tools and people. They can be long, and nothing selects by them.'),
  generateName: text('A prefix for the cluster to make a unique name from, used when there is no name.'),
  finalizers: {
    type: 'array',
    description: 'Clean-up tasks that hold back deletion until a controller has removed each from this list.',
    items: { type: 'string' },
  },
  ownerReferences: {
    type: 'array',
    description: 'Objects that this one belongs to. Once all of them are deleted, it is deleted too.',
    items: ownerReference,
  },
};

const serverFields: Readonly<Record<string, Schema>> = {
  uid: text('Tells this object from earlier and later ones of the same name.'),
  resourceVersion: text('Changes with every write, so that the cluster can spot an edit of a stale copy.'),
  generation: count('Counts the changes to the desired state.'),
  creationTimestamp: time('When the object was created.'),
  deletionTimestamp: time('When the object is due to go. It is set once deletion has been asked for.'),
  deletionGracePeriodSeconds: count('How long the object has to shut down once deletion has been asked for.'),
  selfLink: text('The address of the object, which only old clusters fill in.'),
  managedFields: { type: 'array', description: 'Records which tool owns which field.', items: managedFieldsEntry },
};

/** The `metadata` of any object, which CRDs leave blank. */
export const objectMetaSchema: Schema = {
  type: 'object',
  description: 'What the object is called, where it lives and how it is tagged.',
  properties: { ...userFields, ...serverFields },
};

const serverOwned: Hint = { serverOwned: true };

/** Hints that hold for every resource, under those of its guide. */
export const resourceHints: Hints = {
  metadata: { common: ['name', 'namespace', 'labels', 'annotations'] },
  'metadata.labels': { itemName: 'label' },
  'metadata.annotations': { itemName: 'annotation' },
  'metadata.finalizers': { itemName: 'finalizer' },
  'metadata.ownerReferences': { itemName: 'owner' },
  ...Object.fromEntries(Object.keys(serverFields).map((name) => [`metadata.${name}`, serverOwned])),
};

/** The same, for a kind that can hold Secret values. */
export const sensitiveResourceHints: Hints = {
  ...resourceHints,
  [`metadata.annotations.${LAST_APPLIED.replaceAll('.', '\\.')}`]: { secret: true },
};

/** Keeps what the CRD demands of `metadata`, such as a pattern for the name. */
function describeMetadata(declared: Schema | undefined): Schema {
  if (!declared) return objectMetaSchema;
  const properties = { ...objectMetaSchema.properties };
  for (const [name, constraints] of Object.entries(declared.properties ?? {})) {
    if (Object.hasOwn(properties, name)) properties[name] = { ...properties[name], ...constraints };
  }
  // The server reads metadata as ObjectMeta, whatever the CRD leaves open.
  const { additionalProperties: _map, 'x-kubernetes-preserve-unknown-fields': _open, ...closed } = declared;
  return { ...closed, ...objectMetaSchema, properties };
}

/** The schema of a whole resource, with the three fields that the server adds to every one. */
export function withResourceFields(schema: Schema): Schema {
  const { apiVersion, kind, metadata, ...own } = schema.properties ?? {};
  return {
    ...schema,
    type: 'object',
    properties: {
      apiVersion: { ...apiVersion, ...text('The API group and version that this object is written for.') },
      kind: { ...kind, ...text('What sort of object this is.') },
      metadata: describeMetadata(metadata),
      ...own,
    },
  };
}
