import { type Edit, isList, isMap, mapAt, type Path, type Value, type ValueMap, valueAt } from '@formwork/document';
import { PRESERVE } from '@formwork/schemas';
import { declarationOf, entriesKeyword, type FieldType, fieldTypeOf, holdsFields } from './field-types.ts';

/** Names under which the keys are the user's own. */
const MAP_NAME = /(labels|annotations|tags|nodeSelector)$/i;
const FIELD_NAME = /^[A-Za-z][\w-]*$/;

function typeOfValue(value: Value): FieldType {
  if (isList(value)) return 'array';
  if (typeof value === 'bigint' || Number.isInteger(value)) return 'integer';
  return typeof value as FieldType;
}

function sharedType(values: readonly Value[]): FieldType {
  const [first, second, third] = [...new Set(values.map(typeOfValue))].sort();
  if (!second) return first ?? 'any';
  if (third || first !== 'integer') return 'any';
  return second === 'number' ? 'number' : second === 'string' ? 'int-or-string' : 'any';
}

/** The schema that all the values fit. None of them is copied into it, since an example may hold a password. */
function inferSchema(given: readonly Value[], name = ''): ValueMap {
  const values = given.filter((value) => value !== null);
  const type = sharedType(values);
  if (type === 'array') return { type, items: inferSchema(values.filter(isList).flat()) };
  if (type !== 'object') return declarationOf(type);
  const entries = values.filter(isMap).flatMap((map) => Object.entries(map));
  if (MAP_NAME.test(name) || entries.some(([key]) => !FIELD_NAME.test(key))) {
    return {
      type,
      additionalProperties: entries.length > 0 ? inferSchema(entries.map(([, value]) => value)) : { type: 'string' },
    };
  }
  if (entries.length === 0) return { type, [PRESERVE]: true };
  const byKey = new Map<string, Value[]>();
  for (const [key, value] of entries) (byKey.get(key) ?? byKey.set(key, []).get(key))?.push(value);
  return { type, properties: Object.fromEntries([...byKey].map(([key, seen]) => [key, inferSchema(seen, key)])) };
}

/** Adds the fields that a schema lacks, at any depth, and changes none that it has. */
function addMissing(node: Value | undefined, inferred: ValueMap, path: Path): Edit[] {
  if (node === undefined || node === null) return [{ op: 'set', path, value: inferred }];
  const entries = entriesKeyword(fieldTypeOf(node));
  if (entries)
    return isMap(inferred[entries]) ? addMissing(valueAt(node, [entries]), inferred[entries], [...path, entries]) : [];
  if (fieldTypeOf(node) && !holdsFields(node)) return [];
  return Object.entries(mapAt(inferred, ['properties'])).flatMap(([name, field]) =>
    addMissing(valueAt(node, ['properties', name]), mapAt(field, []), [...path, 'properties', name]),
  );
}

/** The edits that give the schema at `path` the fields of an example: a whole object, or the contents of its `spec`. */
export function fieldsFromExample(root: Value | undefined, path: Path, example: ValueMap): Edit[] {
  const { apiVersion, kind, metadata: _metadata, ...body } = example;
  const isWhole = (apiVersion !== undefined && kind !== undefined) || isMap(example.spec);
  return addMissing(valueAt(root, path), inferSchema([isWhole ? body : { spec: example }]), path);
}
