import { isList, isMap, type Path, type Value } from '@formwork/document';
import { identify } from '@formwork/schemas';
import type { Field } from '@formwork/schemas/fields';
import { useCatalog } from '../../catalog/definitions.ts';
import { rootOf } from '../controls/resource-body.tsx';
import { indexFields, type SearchEntry, toEntry } from './find-fields.ts';

/** What only the document can tell: the keys of its maps, and the fields of the resources embedded in it. */
export function indexWritten(field: Field, value: Value | undefined, path: Path = [], underKey = false): SearchEntry[] {
  if (!(isMap(value) || isList(value))) return [];
  const { properties = {} } = field.schema;
  const embeds = field.hint.control === 'embedded-resource' || field.schema['x-kubernetes-embedded-resource'];
  const key = embeds && path.length > 0 ? identify(value) : undefined;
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
