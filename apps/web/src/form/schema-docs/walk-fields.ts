import { formatPath, type Path } from '@formwork/document';
import type { Field } from '@formwork/schemas/fields';

/** Wildcards in a schema's path: any item of a list, and any key of a map. */
export const ANY_ITEM = -1;
export const ANY_KEY = '*';

export interface SchemaField {
  readonly name: string;
  readonly path: Path;
  readonly field: Field;
  readonly required: boolean;
}

/** The named fields below a field, looking through lists and maps. */
export function fieldsBelow(field: Field, path: Path): SchemaField[] {
  const { properties, items, additionalProperties, required = [] } = field.schema;
  if (properties) {
    return Object.keys(properties).flatMap((name) => {
      const child = field.child(name);
      return child ? { name, path: [...path, name], field: child, required: required.includes(name) } : [];
    });
  }
  const segment = items ? ANY_ITEM : ANY_KEY;
  const entry = items || typeof additionalProperties === 'object' ? field.child(segment) : undefined;
  return entry ? fieldsBelow(entry, [...path, segment]) : [];
}

/** Every named field below a field, parents first. */
export function allFieldsBelow(field: Field, path: Path = []): SchemaField[] {
  return fieldsBelow(field, path).flatMap((each) => [each, ...allFieldsBelow(each.field, each.path)]);
}

/** Such as `spec.solvers[].selector`. */
export function formatSchemaPath(path: Path): string {
  return formatPath(path).replaceAll(`[${ANY_ITEM}]`, '[]').replaceAll(`["${ANY_KEY}"]`, '.*');
}
