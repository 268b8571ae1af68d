import type { Schema } from '../model/schema.ts';
import type { Field } from './field.ts';

export function helpOf({ hint, schema }: Field): string {
  return hint.help ?? schema.description ?? '';
}

/** Such as `list of string`. */
export function typeOf(schema: Schema): string {
  if (schema['x-kubernetes-int-or-string']) return 'integer or string';
  if (schema['x-kubernetes-embedded-resource']) return 'resource';
  if (schema.type === 'array') return `list of ${typeOf(schema.items ?? {})}`;
  if (typeof schema.additionalProperties === 'object') return `map of ${typeOf(schema.additionalProperties)}`;
  return schema.type ?? 'any';
}

/** Whether the field holds a whole object of some other kind. */
export function embedsResource({ schema, hint }: Field): boolean {
  return schema['x-kubernetes-embedded-resource'] === true || hint.control === 'embedded-resource';
}
