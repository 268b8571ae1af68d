import type { Value } from '@formwork/document';
import type { Field } from '@formwork/schemas/fields';

/** The least that can be written where something must be: a new item, a map's new value, a picked branch. */
export function blankValue({ schema, hint }: Field): Value {
  if (hint.initial !== undefined) return hint.initial;
  if (schema.type === 'object') return {};
  if (schema.type === 'array') return [];
  if (schema.enum?.[0] !== undefined) return schema.default ?? schema.enum[0];
  if (schema.type === 'boolean') return true;
  if (schema.type === 'integer' || schema.type === 'number') return schema.default ?? schema.minimum ?? 0;
  return '';
}
