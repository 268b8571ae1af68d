import type { Schema } from '../../model/schema.ts';

/** `unknown` stands for `dyn`, and for all that Formwork does not work out. It fits anywhere. */
export type Type =
  | { readonly kind: Scalar | Opaque | 'null' | 'type' | 'unknown' }
  | { readonly kind: 'optional'; readonly held: Type }
  | { readonly kind: 'list' | 'map'; readonly key: Type; readonly value: Type }
  | { readonly kind: 'object'; readonly schema: Schema; readonly fields: Readonly<Record<string, Schema>> };

export type Scalar = 'bool' | 'int' | 'uint' | 'double' | 'string' | 'bytes' | 'timestamp' | 'duration';

type Opaque = 'url' | 'quantity' | 'ip' | 'cidr' | 'semver';

export const UNKNOWN: Type = { kind: 'unknown' };
/** What `[]`, `{}` and `optional.none()` hold. It takes the type of whatever it meets. */
export const NOTHING: Type = { kind: 'unknown' };

export const optionalOf = (held: Type): Type => ({ kind: 'optional', held });
/** What an optional holds. Any other type gives itself. */
export const heldBy = (type: Type): Type => (type.kind === 'optional' ? type.held : type);

export const listOf = (value: Type): Type => ({ kind: 'list', key: { kind: 'int' }, value });

const TEXT: Schema = { type: 'string' };
const NAMES: Schema = { type: 'object', properties: { name: TEXT, generateName: TEXT } };
const NEVER_NULL = ['bool', 'int', 'uint', 'double', 'string', 'bytes', 'list', 'map'];
const SCALARS = { boolean: 'bool', integer: 'int', number: 'double', string: 'string' } as const;
const FORMATS = new Map<string | undefined, Scalar>([
  ['byte', 'bytes'],
  ['duration', 'duration'],
  ['date', 'timestamp'],
  ['date-time', 'timestamp'],
]);

/** A rule sees these in every resource, and no more of `metadata` unless the schema declares them all. */
function withResourceFields(fields: Readonly<Record<string, Schema>>): Readonly<Record<string, Schema>> {
  const { apiVersion, kind, metadata } = fields;
  if (apiVersion && kind && metadata?.properties?.name && metadata.properties.generateName) return fields;
  return { ...fields, apiVersion: TEXT, kind: TEXT, metadata: NAMES };
}

/** The type that the server gives a value. Undefined for one that it hides from rules, because it has none. */
export function typeOfSchema(schema: Schema, isResource = schema['x-kubernetes-embedded-resource']): Type | undefined {
  const { type, items, properties = {}, additionalProperties: values } = schema;
  if (schema['x-kubernetes-int-or-string']) return UNKNOWN;
  if (type === 'array') {
    const item = items && typeOfSchema(items);
    return item && listOf(item);
  }
  if (type !== 'object') return type && { kind: (type === 'string' && FORMATS.get(schema.format)) || SCALARS[type] };
  if (typeof values !== 'object')
    return { kind: 'object', schema, fields: isResource ? withResourceFields(properties) : properties };
  const value = typeOfSchema(values);
  return value && { kind: 'map', key: { kind: 'string' }, value };
}

/** Whether two types can certainly not be compared or swapped. */
export function differ(a: Type, b: Type): boolean {
  if (a.kind === 'unknown' || b.kind === 'unknown') return false;
  if (a.kind === 'null' || b.kind === 'null') return NEVER_NULL.includes(a.kind) || NEVER_NULL.includes(b.kind);
  if (a.kind !== b.kind) return true;
  // The server names an object's type after its place, so two of one shape still differ.
  if ('schema' in a && 'schema' in b) return a.schema !== b.schema;
  if ('held' in a && 'held' in b) return differ(a.held, b.held);
  return 'value' in a && 'value' in b && (differ(a.key, b.key) || differ(a.value, b.value));
}

/** The type of a value that may be either of two. */
export function either(a: Type, b: Type): Type {
  if (a === NOTHING || b === NOTHING) return a === NOTHING ? b : a;
  if (a.kind !== b.kind) return UNKNOWN;
  if ('held' in a && 'held' in b) return optionalOf(either(a.held, b.held));
  return 'value' in a && 'value' in b ? { ...a, key: either(a.key, b.key), value: either(a.value, b.value) } : a;
}

export function describe(type: Type): string {
  if (type.kind === 'list' && type.value.kind !== 'unknown') return `list of ${describe(type.value)}`;
  if (type.kind === 'optional' && type.held.kind !== 'unknown') return `optional ${describe(type.held)}`;
  return type.kind === 'unknown' ? 'dyn' : type.kind;
}

/** Ends the check of an expression. Its message completes "does not compile:". */
export class CompileError extends Error {}
