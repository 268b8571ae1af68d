import type { Schema } from '../../model/schema.ts';

/** `unknown` stands for `dyn`, and for all that Formwork does not work out. It fits anywhere. */
export type Type =
  | { readonly kind: Scalar | 'unknown' }
  | { readonly kind: 'list' | 'map'; readonly key: Type; readonly value: Type }
  | { readonly kind: 'object'; readonly fields: Readonly<Record<string, Schema>> };

export type Scalar = 'bool' | 'int' | 'uint' | 'double' | 'string' | 'bytes' | 'timestamp' | 'duration';

export const UNKNOWN: Type = { kind: 'unknown' };

export const listOf = (value: Type): Type => ({ kind: 'list', key: { kind: 'int' }, value });

const TEXT: Schema = { type: 'string' };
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
  const names: Schema = { type: 'object', properties: { name: TEXT, generateName: TEXT } };
  return { ...fields, apiVersion: TEXT, kind: TEXT, metadata: names };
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
    return { kind: 'object', fields: isResource ? withResourceFields(properties) : properties };
  const value = typeOfSchema(values);
  return value && { kind: 'map', key: { kind: 'string' }, value };
}

/** Whether two types can certainly not be compared or swapped. */
export function differ(a: Type, b: Type): boolean {
  if (a.kind === 'unknown' || b.kind === 'unknown') return false;
  return a.kind !== b.kind || ('value' in a && 'value' in b && differ(a.value, b.value));
}

/** The type of a value that may be either of two. */
export function either(a: Type, b: Type): Type {
  if (a === b || (a.kind === b.kind && !('value' in a) && a.kind !== 'object')) return a;
  return a.kind === 'list' && b.kind === 'list' ? listOf(either(a.value, b.value)) : UNKNOWN;
}

export function describe(type: Type): string {
  if (type.kind === 'list' && type.value.kind !== 'unknown') return `list of ${describe(type.value)}`;
  return type.kind === 'unknown' ? 'dyn' : type.kind;
}

/** Ends the check of an expression. Its message completes "does not compile:". */
export class CompileError extends Error {}
