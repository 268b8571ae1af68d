import { formatPath, isList, isMap, type Path, type Value, type ValueMap, valueAt } from '@formwork/document';
import type { Schema } from '../model/schema.ts';

/** Why a CRD cannot be used. */
export class CrdError extends Error {
  readonly path: Path;

  constructor(path: Path, expected: string) {
    super(`${formatPath(path)} must be ${expected}`);
    this.path = path;
  }
}

export interface Shape {
  readonly expected: string;
  readonly fits: (value: Value) => boolean;
}

const isText = (value: Value | undefined): boolean => typeof value === 'string';
const isRule = (rule: Value): boolean =>
  isText(valueAt(rule, ['rule'])) &&
  ['message', 'messageExpression', 'fieldPath'].every((key) => isText(valueAt(rule, [key]) ?? ''));
export const among = (...words: string[]): Shape => ({
  expected: `one of ${words.join(', ')}`,
  fits: (value) => typeof value === 'string' && words.includes(value),
});

export const TEXT: Shape = { expected: 'a string', fits: isText };
export const FLAG: Shape = { expected: 'true or false', fits: (value) => typeof value === 'boolean' };
const NUMBER: Shape = { expected: 'a number', fits: (value) => typeof value === 'number' || typeof value === 'bigint' };
const NAMES: Shape = { expected: 'a list of names', fits: (value) => isList(value) && value.every(isText) };

export const SHAPES = new Map<string, Shape>([
  ['type', among('object', 'array', 'string', 'integer', 'number', 'boolean')],
  ['enum', { expected: 'a list', fits: isList }],
  ['required', NAMES],
  ['x-kubernetes-list-map-keys', NAMES],
  ['x-kubernetes-list-type', among('atomic', 'set', 'map')],
  ['x-kubernetes-validations', { expected: 'a list of rules', fits: (value) => isList(value) && value.every(isRule) }],
  ...['title', 'description', 'format', 'pattern'].map((key) => [key, TEXT] as const),
  ...['nullable', 'exclusiveMinimum', 'exclusiveMaximum'].map((key) => [key, FLAG] as const),
  ...['int-or-string', 'preserve-unknown-fields', 'embedded-resource'].map(
    (key) => [`x-kubernetes-${key}`, FLAG] as const,
  ),
  ...['imum', 'Length', 'Items', 'Properties'].flatMap((end) => [
    [`min${end}`, NUMBER] as const,
    [`max${end}`, NUMBER] as const,
  ]),
  ['multipleOf', NUMBER],
]);

const known = new WeakMap<ValueMap, Schema>();

/**
 * Makes sure that every keyword has the shape that `Schema` promises, or throws a `CrdError`.
 * Keywords set to null are dropped, as the API server drops them. Shared subtrees stay shared.
 */
export function readSchema(value: Value | undefined, path: Path): Schema {
  if (!isMap(value)) throw new CrdError(path, 'a schema');
  let schema = known.get(value);
  if (!schema) {
    const keywords = Object.entries(value).filter(([key, given]) => isSet(key, given));
    schema = Object.fromEntries(keywords.map(([key, given]) => [key, readKeyword(key, given, path)])) as Schema;
    known.set(value, schema);
  }
  return schema;
}

function isSet(key: string, value: Value | undefined): boolean {
  return value !== null && value !== undefined && !(key === 'type' && value === '');
}

function readKeyword(key: string, value: Value, parent: Path): unknown {
  switch (key) {
    case 'properties':
      if (!isMap(value)) throw new CrdError([...parent, key], 'a map of schemas');
      return Object.fromEntries(
        Object.entries(value).map(([name, child]) => [name, readSchema(child ?? {}, [...parent, key, name])]),
      );
    case 'allOf':
    case 'anyOf':
    case 'oneOf':
      if (!isList(value)) throw new CrdError([...parent, key], 'a list of schemas');
      return value.map((branch, i) => readSchema(branch, [...parent, key, i]));
    case 'additionalProperties':
      return typeof value === 'boolean' ? value : readSchema(value, [...parent, key]);
    case 'items':
    case 'not':
      return readSchema(value, [...parent, key]);
    case '$ref':
      throw new CrdError([...parent, key], 'left out, as a CRD cannot refer to other schemas');
    default: {
      const shape = SHAPES.get(key);
      if (shape && !shape.fits(value)) throw new CrdError([...parent, key], shape.expected);
      return value;
    }
  }
}
