import { childEntries, isList, isMap, type Path, type Value } from '@formwork/document';
import { childSchema, type Schema } from '@formwork/schemas';
import { describeType, nameOf, quote } from '@formwork/schemas/validation';

function hasType(value: Value, type: Schema['type']): boolean {
  if (type === 'object') return isMap(value);
  if (type === 'array') return isList(value);
  if (type === 'integer') return typeof value === 'bigint' || Number.isInteger(value);
  return type === undefined || typeof value === type;
}

/**
 * The first thing for which a Crossplane function refuses its input. It is for simulators, which run in the page,
 * where the validator cannot.
 */
export function decodeFault(value: Value, schema: Schema, path: Path): { path: Path; message: string } | undefined {
  if (value === null) return undefined;
  if (!hasType(value, schema.type)) {
    return { path, message: `${nameOf(path)} is ${describeType(value)}, and must be of type ${schema.type}.` };
  }
  if (schema.enum?.includes(value) === false) return { path, message: `${nameOf(path)} cannot be ${quote(value)}.` };
  const missing = schema.required?.find((field) => isMap(value) && (value[field] ?? null) === null);
  if (missing) return { path: [...path, missing], message: `${missing} is required.` };

  const entries = childEntries(value);
  for (const [key, child] of entries) {
    const field = typeof key === 'number' ? schema.items : childSchema(schema, key);
    if (!field && schema.properties) return { path: [...path, key], message: `The field ${quote(key)} is unknown.` };
    const fault = field && decodeFault(child, field, [...path, key]);
    if (fault) return fault;
  }
  return undefined;
}
