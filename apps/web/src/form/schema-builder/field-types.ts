import { isMap, mapAt, type Value, type ValueMap } from '@formwork/document';
import { INT_OR_STRING, PRESERVE } from '@formwork/schemas';

/** The types on offer: OpenAPI's six, and three that take other keywords to say. */
export const FIELD_TYPES = [
  'string',
  'integer',
  'number',
  'boolean',
  'object',
  'array',
  'map',
  'int-or-string',
  'any',
] as const;

export type FieldType = (typeof FIELD_TYPES)[number];

/** Undefined for a schema with no type, or a wrong one. */
export function fieldTypeOf(node: Value | undefined): FieldType | undefined {
  const { type, additionalProperties, [INT_OR_STRING]: intOrString, [PRESERVE]: preserves } = mapAt(node, []);
  if (intOrString === true) return 'int-or-string';
  if (type === 'object' && isMap(additionalProperties)) return 'map';
  if (!type) return preserves === true ? 'any' : undefined;
  return FIELD_TYPES.slice(0, 6).find((each) => each === type);
}

/** The keywords that say a type. */
export function declarationOf(type: FieldType): ValueMap {
  if (type === 'int-or-string') return { [INT_OR_STRING]: true };
  return type === 'any' ? { [PRESERVE]: true } : { type: type === 'map' ? 'object' : type };
}

/** The keyword that holds the schema of a list's items or a map's values. */
export function entriesKeyword(type: FieldType | undefined): 'items' | 'additionalProperties' | undefined {
  if (type === 'array') return 'items';
  return type === 'map' ? 'additionalProperties' : undefined;
}

/** An object counts as one even while its type is missing, as it often is at the top of an XRD. */
export function holdsFields(node: Value | undefined): boolean {
  return fieldTypeOf(node) === 'object' || isMap(mapAt(node, []).properties);
}

/** The way from a schema to the object that takes its fields: itself, or the entries of a list or map. */
export function wayToFields(node: Value | undefined): string[] | undefined {
  if (holdsFields(node)) return [];
  const keyword = entriesKeyword(fieldTypeOf(node));
  const below = keyword && wayToFields(mapAt(node, [keyword]));
  return keyword && below && [keyword, ...below];
}
