import type { Schema } from '@formwork/schemas';

/** A property that its object must have. */
class Mandatory {
  readonly schema: Schema;
  constructor(schema: Schema) {
    this.schema = schema;
  }
}

export type Properties = Readonly<Record<string, Schema | Mandatory>>;

export function required(schema: Schema): Mandatory {
  return new Mandatory(schema);
}

/** Makes a builder that takes help text, where `''` is none, and any further keywords. */
function builder(base: Schema): (description: string, more?: Schema) => Schema {
  return (description, more) => ({ ...base, ...(description && { description }), ...more });
}

export const string = builder({ type: 'string' });
export const boolean = builder({ type: 'boolean' });
export const integer = builder({ type: 'integer' });
export const int32 = builder({ type: 'integer', format: 'int32' });
export const int64 = builder({ type: 'integer', format: 'int64' });
export const dateTime = builder({ type: 'string', format: 'date-time' });
export const bytes = builder({ type: 'string', format: 'byte' });
export const anyValue = builder({ 'x-kubernetes-preserve-unknown-fields': true });
export const openObject = builder({ type: 'object', 'x-kubernetes-preserve-unknown-fields': true });
export const stringMap = builder({ type: 'object', additionalProperties: { type: 'string' } });
export const strings = builder({ type: 'array', items: { type: 'string' } });
export const atomicStrings = builder({ ...strings(''), 'x-kubernetes-list-type': 'atomic' });
export const intOrString = builder({
  anyOf: [{ type: 'integer' }, { type: 'string' }],
  'x-kubernetes-int-or-string': true,
});

export const ATOMIC_MAP: Schema = { 'x-kubernetes-map-type': 'atomic' };

export function enumOf(description: string, values: readonly string[], more?: Schema): Schema {
  return string(description, { enum: values, ...more });
}

export function object(description: string, properties: Properties, more?: Schema): Schema {
  const entries = Object.entries(properties);
  const mandatory = entries.filter(([, property]) => property instanceof Mandatory).map(([name]) => name);
  const schemas = entries.map(([name, property]) => [name, property instanceof Mandatory ? property.schema : property]);
  return builder({
    type: 'object',
    ...(entries.length > 0 && { properties: Object.fromEntries(schemas) }),
    ...(mandatory.length > 0 && { required: mandatory }),
  })(description, more);
}

export function mapOf(description: string, values: Schema, more?: Schema): Schema {
  return builder({ type: 'object', additionalProperties: values })(description, more);
}

export function list(description: string, items: Schema, more?: Schema): Schema {
  return builder({ type: 'array', items })(description, more);
}

export function atomicList(description: string, items: Schema, more?: Schema): Schema {
  return list(description, items, { 'x-kubernetes-list-type': 'atomic', ...more });
}

/** A list whose items are told apart by the given fields. */
export function keyedList(description: string, keys: readonly string[], items: Schema, more?: Schema): Schema {
  return list(description, items, { 'x-kubernetes-list-type': 'map', 'x-kubernetes-list-map-keys': keys, ...more });
}

/** The schema of a whole object: the given fields beside `apiVersion`, `kind` and `metadata`. */
export function resource(description: string, properties: Properties, more?: Schema): Schema {
  const envelope = { apiVersion: string(''), kind: string(''), metadata: object('', {}) };
  return object(description, { ...envelope, ...properties }, more);
}
