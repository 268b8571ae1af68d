import {
  fromPointer,
  isList,
  isMap,
  listAt,
  mapAt,
  type Path,
  stringAt,
  type Value,
  type ValueMap,
  valueAt,
  withValueAt,
} from '@formwork/document';
import type { Source } from '../trace/source.ts';
import { discardsInherited, isSameItem, mergeKeysAt } from './merge-keys.ts';

/**
 * An object as one of its sources finds it, or after them all. Earlier patches, `images` and `replicas` count.
 * Names stay as they are written, as they must in a patch. Undefined for an object that no document made.
 */
export function valueBefore(sources: readonly Source[], source?: Source): Value | undefined {
  const [own, ...earlier] = sources.slice(0, source && sources.indexOf(source));
  if (own?.type !== 'document') return undefined;
  return earlier.reduce((object, { type, value }) => {
    if (type === 'settings') return withSettings(object, value);
    if (isList(value)) return value.reduce(withOperation, object);
    return merge(object, withoutIdentity(value), [], object);
  }, own.value);
}

/** A patch that is picked by a selector may call itself anything. */
function withoutIdentity(patch: Value): Value {
  const { apiVersion: _version, kind: _kind, metadata, ...rest } = mapAt(patch, []);
  const { name: _name, namespace: _namespace, ...others } = mapAt(metadata, []);
  return { ...rest, metadata: others };
}

const removes = (written: Value): boolean => written === null || valueAt(written, ['$patch']) === 'delete';

function merge(under: Value | undefined, patch: Value, path: Path, object: Value): Value {
  const kept = discardsInherited(patch) ? undefined : under;
  if (isMap(patch)) {
    const merged = new Map(Object.entries(mapAt(kept, [])));
    for (const [key, written] of Object.entries(patch)) {
      if (key === '$patch' || removes(written)) merged.delete(key);
      else merged.set(key, merge(merged.get(key), written, [...path, key], object));
    }
    return Object.fromEntries(merged);
  }
  const keys = mergeKeysAt(object, path);
  if (!isList(patch) || !keys) return patch;
  const items = listAt(kept, []);
  const matchOf = (one: Value): Value | undefined => items.find((item) => isSameItem(item, one, keys));
  const written = patch.filter((one) => isSameItem(one, one, keys) && !removes(one));
  return [
    ...written.map((one, index) => merge(matchOf(one), one, [...path, index], object)),
    ...items.filter((item) => !patch.some((one) => isSameItem(item, one, keys))),
  ];
}

function without(object: Value, path: Path): Value {
  const [above, last] = [path.slice(0, -1), path.at(-1)];
  const parent = valueAt(object, above);
  if (isList(parent)) return withValueAt(object, above, parent.toSpliced(Number(last), 1));
  return withValueAt(
    object,
    above,
    Object.fromEntries(Object.entries(mapAt(parent, [])).filter(([key]) => key !== last)),
  );
}

function withOperation(object: Value, operation: Value): Value {
  const op = stringAt(operation, ['op']);
  const [path, from] = ['path', 'from'].map((field) => fromPointer(stringAt(operation, [field]) ?? '', object)) as [
    Path,
    Path,
  ];
  if (op === 'remove') return without(object, path);
  const value = op === 'copy' || op === 'move' ? valueAt(object, from) : valueAt(operation, ['value']);
  if (op === 'test' || value === undefined) return object;
  const left = op === 'move' ? without(object, from) : object;
  const parent = valueAt(left, path.slice(0, -1));
  return op !== 'replace' && isList(parent)
    ? withValueAt(left, path.slice(0, -1), parent.toSpliced(Number(path.at(-1)), 0, value))
    : withValueAt(left, path, value);
}

function withSettings(object: Value, settings: Value): Value {
  const name = stringAt(object, ['metadata', 'name']);
  const scale = listAt(settings, ['replicas']).find((entry) => stringAt(entry, ['name']) === name);
  const count = /^(Deployment|StatefulSet|ReplicaSet|ReplicationController)$/.test(stringAt(object, ['kind']) ?? '')
    ? valueAt(scale, ['count'])
    : undefined;
  const scaled = count === undefined ? object : withValueAt(object, ['spec', 'replicas'], count);
  return listAt(settings, ['images']).reduce((value, entry) => withImage(value, mapAt(entry, []), []), scaled);
}

function withImage(value: Value, entry: ValueMap, path: Path): Value {
  if (isList(value)) return value.map((item, index) => withImage(item, entry, [...path, index]));
  if (isMap(value))
    return Object.fromEntries(
      Object.entries(value).map(([key, child]) => [key, withImage(child, entry, [...path, key])]),
    );
  const isImage = path.at(-1) === 'image' && /^(containers|initContainers)$/.test(String(path.at(-3)));
  const [, name, version] = (isImage && /^([^@]*?)((?::[^:/@]*)?(?:@.*)?)$/.exec(String(value))) || [];
  if (name === undefined || name !== entry.name) return value;
  const pinned = (entry.newTag ? `:${entry.newTag}` : '') + (entry.digest ? `@${entry.digest}` : '');
  return `${entry.newName ?? name}${pinned || version}`;
}
