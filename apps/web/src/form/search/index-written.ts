import { isList, isMap, type Path, type Value } from '@formwork/document';
import { identify } from '@formwork/schemas';
import { embedsResource, type Field } from '@formwork/schemas/fields';
import { useCatalog } from '../../catalog/definitions.ts';
import { rootOf } from '../controls/resource-body.tsx';
import { indexFields, type SearchEntry, toEntry } from './find-fields.ts';

/** Search entries that the schema cannot give: the document's map keys, and the fields of embedded resources. */
export function indexWritten(field: Field, value: Value | undefined, path: Path = [], underKey = false): SearchEntry[] {
  if (!(isMap(value) || isList(value))) return [];
  const { properties = {} } = field.schema;
  const key = embedsResource(field) && path.length > 0 ? identify(value) : undefined;
  const definition = key && useCatalog.getState().catalog.get(key);
  if (definition) {
    const root = rootOf(key, definition);
    const own = indexFields(root, path).filter((each) => !Object.hasOwn(properties, each.path[path.length] ?? ''));
    return [...own, ...indexChildren(root, value, path, false)];
  }
  return indexChildren(field, value, path, underKey);
}

function indexChildren(parent: Field, value: Value, path: Path, underKey: boolean): SearchEntry[] {
  const children = isList(value) ? [...value.entries()] : Object.entries(isMap(value) ? value : {});
  return children.flatMap(([name, child]) => {
    const field = parent.child(name);
    if (!field) return [];
    const isKey = typeof name === 'string' && !Object.hasOwn(parent.schema.properties ?? {}, name);
    const below = indexWritten(field, child, [...path, name], underKey || isKey);
    if (typeof name === 'number' || !(isKey || underKey)) return below;
    return [toEntry({ name, path: [...path, name], field, required: false }, isKey ? name : undefined), ...below];
  });
}
