import { isList, isMap, mapAt, type Path, type Value, type ValueMap } from '@formwork/document';
import type { KindDefinition, Schema } from '@formwork/schemas';

export function holdsNull(value: Value): boolean {
  return value === null || (typeof value === 'object' && Object.values(value).some(holdsNull));
}

/** The nulls that a create would drop, and that server-side apply would refuse or claim as fields. */
export function findPrunedNulls(object: ValueMap, definition: KindDefinition | undefined): Path[] {
  const visit = (value: Value, schema: Schema | undefined, path: Path): Path[] => {
    if (!schema) return [];
    if (isList(value)) return value.flatMap((item, index) => visit(item, schema.items, [...path, index]));
    if (!isMap(value)) return [];
    return Object.entries(value).flatMap(([key, child]) => {
      const declared = schema.properties && Object.hasOwn(schema.properties, key) ? schema.properties[key] : undefined;
      const entry = typeof schema.additionalProperties === 'object' ? schema.additionalProperties : undefined;
      if (child !== null) return visit(child, declared ?? entry, [...path, key]);
      // In a built-in kind's map, a null is an entry with an empty value.
      const pruning = declared ?? (definition?.native ? undefined : entry);
      return pruning && !pruning.nullable ? [[...path, key]] : [];
    });
  };
  const { metadata: _, ...body } = object;
  const inMetadata = Object.entries(mapAt(object, ['metadata'])).filter(([, value]) => value === null);
  return [...inMetadata.map(([key]) => ['metadata', key]), ...visit(body, definition?.schema, [])];
}
