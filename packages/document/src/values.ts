import type { Path, Value, ValueList, ValueMap } from './types.ts';

export function isList(value: Value | undefined): value is ValueList {
  return Array.isArray(value);
}

export function isMap(value: Value | undefined): value is ValueMap {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Follows own keys and indexes only, and accepts data of any shape. */
export function valueAt(root: Value | undefined, path: Path): Value | undefined {
  let value = root;
  for (let at = 0; at < path.length && value !== undefined; at++) value = childAt(value, path[at] as Path[number]);
  return value;
}

/** As `valueAt`, for one step. */
export function childAt(value: Value | undefined, segment: Path[number]): Value | undefined {
  if (typeof segment === 'number') return isList(value) ? value[segment] : undefined;
  return isMap(value) && Object.hasOwn(value, segment) ? value[segment] : undefined;
}

export function stringAt(root: Value | undefined, path: Path): string | undefined {
  const value = valueAt(root, path);
  return typeof value === 'string' ? value : undefined;
}

/** The list at the path, or an empty one where there is none. */
export function listAt(root: Value | undefined, path: Path): ValueList {
  const value = valueAt(root, path);
  return isList(value) ? value : [];
}

/** The strings of the list at the path, without its other items. */
export function stringsAt(root: Value | undefined, path: Path): string[] {
  return listAt(root, path).filter((item) => typeof item === 'string');
}

/** The map at the path, or an empty one where there is none. */
export function mapAt(root: Value | undefined, path: Path): ValueMap {
  const value = valueAt(root, path);
  return isMap(value) ? value : {};
}

/** A list's items by index, or a map's values by key. A scalar has none. */
export function childEntries(value: Value | undefined): (readonly [Path[number], Value])[] {
  if (isList(value)) return value.map((item, index) => [index, item]);
  // Several times faster than `Object.entries`.
  return isMap(value) ? Object.keys(value).map((key) => [key, value[key] as Value]) : [];
}

/** A copy with the keys of each map in order, so that equal values are written as equal text. */
export function sortKeys(value: Value): Value {
  if (isList(value)) return value.map(sortKeys);
  if (!isMap(value)) return value;
  const entries = Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1));
  return Object.fromEntries(entries.map(([key, child]) => [key, sortKeys(child)]));
}

/** Deep equality that ignores the order of keys. */
export function equal(a: Value | undefined, b: Value | undefined): boolean {
  if (a === b) return true;
  if (isList(a)) return isList(b) && a.length === b.length && a.every((item, i) => equal(item, b[i]));
  if (!isMap(a) || !isMap(b)) return false;
  const keys = Object.keys(a);
  return keys.length === Object.keys(b).length && keys.every((key) => Object.hasOwn(b, key) && equal(a[key], b[key]));
}

/** A copy with `value` at the path, which shares every other subtree. Missing parents are created. */
export function withValueAt(root: Value | undefined, path: Path, value: Value): Value {
  const [segment, ...rest] = path;
  if (segment === undefined) return value;
  const child = withValueAt(valueAt(root, [segment]), rest, value);
  if (typeof segment === 'number') return listAt(root, []).toSpliced(segment, 1, child);
  // For thousands of keys this is several times faster than a spread. With no prototype yet, `__proto__` is a plain key.
  const map = mapAt(root, []);
  const copy: Record<string, Value | undefined> = Object.create(null);
  for (const key of Object.keys(map)) copy[key] = map[key];
  copy[segment] = child;
  return Object.setPrototypeOf(copy, Object.prototype);
}

/** Assigning to `__proto__` would set the prototype. */
export function defineKey(map: Record<string, Value>, key: string, value: Value): void {
  if (key !== '__proto__') map[key] = value;
  else Object.defineProperty(map, key, { value, enumerable: true, writable: true, configurable: true });
}
