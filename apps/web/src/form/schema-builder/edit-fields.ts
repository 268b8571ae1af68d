// A field's path ends in `properties` and its name. Its owner is the schema above those.

import { type Edit, isMap, listAt, mapAt, type Path, type Value, valueAt } from '@formwork/document';
import { LIST_KEYS, LIST_TYPE } from '@formwork/schemas';

type Root = Value | undefined;

export const ownerOf = (field: Path): Path => field.slice(0, -2);
const nameOf = (field: Path): string => String(field.at(-1));

/** Takes a name out of a list, and the list with its last name. */
function unlist(root: Root, list: Path, name: string): Edit[] {
  const names = listAt(root, list);
  if (!names.includes(name)) return [];
  if (names.every((each) => each === name)) return [{ op: 'remove', path: list }];
  return names.flatMap((each, i): Edit | [] => (each === name ? { op: 'remove', path: [...list, i] } : [])).reverse();
}

export function setRequired(root: Root, field: Path, required: boolean): Edit[] {
  const list = [...ownerOf(field), 'required'];
  const names = listAt(root, list);
  if (!required) return unlist(root, list, nameOf(field));
  if (names.includes(nameOf(field))) return [];
  const value = nameOf(field);
  return [
    names.length > 0
      ? { op: 'insert', path: [...list, names.length], value }
      : { op: 'set', path: list, value: [value] },
  ];
}

/** The keys of the list whose items the field belongs to. */
function listKeysOf(field: Path): Path | undefined {
  const owner = ownerOf(field);
  return owner.at(-1) === 'items' ? [...owner.slice(0, -1), LIST_KEYS] : undefined;
}

/** A schema and the branches that constrain the same value. */
function withBranches(root: Root, path: Path): Path[] {
  if (!isMap(valueAt(root, path))) return [];
  const listed = ['allOf', 'anyOf', 'oneOf'].flatMap((keyword) =>
    listAt(root, [...path, keyword]).map((_, i) => [...path, keyword, i]),
  );
  return [path, ...[...listed, [...path, 'not']].flatMap((branch) => withBranches(root, branch))];
}

/** The name changes too where its owner repeats it: in `required`, branches, the default and a list's keys. */
export function renameProperty(root: Root, field: Path, key: string): Edit[] {
  const name = nameOf(field);
  const schemas = withBranches(root, ownerOf(field));
  const keys = listKeysOf(field);
  const lists = [...schemas.map((schema) => [...schema, 'required']), ...(keys ? [keys] : [])];
  const maps = [...schemas.map((schema) => [...schema, 'properties']), [...ownerOf(field), 'default']];
  return [
    ...maps.flatMap((map): Edit | [] =>
      Object.hasOwn(mapAt(root, map), name) ? { op: 'rename', path: [...map, name], key } : [],
    ),
    ...lists.flatMap((list) =>
      listAt(root, list).flatMap((each, i): Edit | [] =>
        each === name ? { op: 'set', path: [...list, i], value: key } : [],
      ),
    ),
  ];
}

/** What follows once a field has left its owner. A list that loses its last key is no map list any more. */
function forget(root: Root, field: Path): Edit[] {
  const name = nameOf(field);
  const properties = field.slice(0, -1);
  const keys = listKeysOf(field);
  const unkeyed = keys ? unlist(root, keys, name) : [];
  const gone = [
    Object.keys(mapAt(root, properties)).length === 1 && properties,
    [...ownerOf(field), 'default', name],
    keys && unkeyed[0]?.path === keys && [...keys.slice(0, -1), LIST_TYPE],
  ];
  return [
    ...setRequired(root, field, false),
    ...unkeyed,
    ...gone.flatMap((path): Edit | [] => (path && valueAt(root, path) !== undefined ? { op: 'remove', path } : [])),
  ];
}

export function removeProperty(root: Root, field: Path): Edit[] {
  return [{ op: 'remove', path: field }, ...forget(root, field)];
}

/** Gives a field to another object, which must lack one of its name. A required field stays required. */
export function moveProperty(root: Root, field: Path, newOwner: Path): Edit[] {
  const target = [...newOwner, 'properties', nameOf(field)];
  const shared = field.findIndex((segment, i) => segment !== target[i]);
  const isRequired = listAt(root, [...ownerOf(field), 'required']).includes(nameOf(field));
  return [
    { op: 'nest', path: field, up: field.length - 1 - shared, to: target.slice(shared).map(String) },
    ...(isRequired ? setRequired(root, target, true) : []),
    ...forget(root, field),
  ];
}
