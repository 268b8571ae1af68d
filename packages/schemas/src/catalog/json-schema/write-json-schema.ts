import { sortKeys, toJson, type Value } from '@formwork/document';
import type { KindDefinition } from '../../model/kind.ts';
import type { Schema } from '../../model/schema.ts';
import { GROUP_VERSION_KIND, KIND_FACTS } from './read-json-schema.ts';

/** A definition as a catalog's file, which other validators read too. Equal definitions give equal text. */
export function writeJsonSchema(definition: KindDefinition): string {
  const { group, version, kind, plural, namespaced, shortNames, statusSubresource, native = false } = definition;
  const file = {
    ...toJsonSchema(definition.schema),
    [GROUP_VERSION_KIND]: [{ group, version, kind }],
    [KIND_FACTS]: { plural, namespaced, shortNames, statusSubresource, native },
  };
  return `${toJson(sortKeys(file as Value), 2)}\n`;
}

function toJsonSchema(schema: Schema): object {
  const { properties, items, additionalProperties: rest, type } = schema;
  const isClosed =
    properties && !schema['x-kubernetes-preserve-unknown-fields'] && !schema['x-kubernetes-embedded-resource'];
  const numeric = schema.format === 'quantity' ? 'number' : 'integer';
  return {
    ...schema,
    ...(schema.nullable && type && { type: [type, 'null'] }),
    ...(schema['x-kubernetes-int-or-string'] &&
      !schema.anyOf &&
      !schema.oneOf && { oneOf: [{ type: 'string' }, { type: numeric }] }),
    properties:
      properties && Object.fromEntries(Object.entries(properties).map(([name, field]) => [name, toJsonSchema(field)])),
    items: items && toJsonSchema(items),
    additionalProperties: typeof rest === 'object' ? toJsonSchema(rest) : (rest ?? (isClosed ? false : undefined)),
  };
}
