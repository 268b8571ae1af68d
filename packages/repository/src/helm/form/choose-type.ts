import { isList, isMap, listAt, type Value, type ValueMap } from '@formwork/document';
import type { Schema } from '@formwork/schemas';
import type { Part } from './schema-parts.ts';

type Type = NonNullable<Schema['type']>;

/** Where several are allowed and no value tells, the first of these gets the control. */
const TYPES: readonly Type[] = ['object', 'array', 'boolean', 'string', 'number', 'integer'];
/** A number under one of these names is as often written as text, such as 500m, 25% or 1.2-alpine. */
const ALSO_TEXT = /(cpu|memory|size|storage|available|surge|targetPort|tag|version|timeout|interval)$/i;
const INT_OR_STRING: Schema = { 'x-kubernetes-int-or-string': true };

function typeOf(value: Value): Type {
  if (isList(value)) return 'array';
  if (isMap(value)) return 'object';
  if (typeof value === 'string') return 'string';
  if (typeof value === 'boolean') return 'boolean';
  return typeof value === 'bigint' || Number.isInteger(value) ? 'integer' : 'number';
}

export function listedValues(schema: ValueMap): readonly Value[] {
  return schema.const === undefined ? listAt(schema, ['enum']) : [schema.const];
}

function typesOf({ schema }: Part): Type[] {
  if (schema.type) return TYPES.filter((type) => [schema.type].flat().includes(type));
  if (schema.properties || schema.patternProperties || isMap(schema.additionalProperties)) return ['object'];
  return schema.items ? ['array'] : listedValues(schema).flatMap((value) => (value === null ? [] : typeOf(value)));
}

/** The one type that a value's control is for: that of the first example which the schema allows. */
export function chooseType(parts: readonly Part[], examples: readonly Value[], name: string): Schema {
  const stated = parts.find(({ binds, schema }) => binds && schema.type);
  const allowed = new Set(stated ? typesOf(stated) : parts.flatMap(typesOf));
  const seen = examples.map(typeOf).map((type) => (type === 'integer' && allowed.has('number') ? 'number' : type));
  const type = allowed.size === 0 ? seen[0] : [...seen, ...TYPES].find((each) => allowed.has(each));
  const isNumber = (each: Type | undefined): boolean => each === 'integer' || each === 'number';
  const takesBoth =
    allowed.size === 0
      ? (type === 'integer' && ALSO_TEXT.test(name)) || (seen.includes('string') && seen.includes('integer'))
      : allowed.has('string') && [...allowed].some(isNumber);
  if (takesBoth && (type === 'string' || isNumber(type))) return INT_OR_STRING;
  // One whole number does not show that a fraction is wrong.
  return type ? { type: allowed.size === 0 && isNumber(type) ? 'number' : type } : {};
}
