import { childEntries, equal, isList, isMap, type Path, type Value, valueAt, withValueAt } from '@formwork/document';
import { formatFieldPath, MAX_INDEX, WILDCARD } from '../patches/field-path.ts';
import type { Merge } from '../patches/vocabulary.ts';

/** What makes the function give up, so that its step composes nothing. */
export class PatchError extends Error {}

const MAX_DEPTH = 100;

function demandContainer(value: Value, path: Path, at: number): void {
  const wantsList = typeof path[at] === 'number';
  if (wantsList ? isList(value) : isMap(value)) return;
  throw new PatchError(`${formatFieldPath(path.slice(0, at))} is not ${wantsList ? 'a list' : 'a map'}`);
}

/** Undefined where the field is unset. */
export function readField(root: Value, path: Path): Value | undefined {
  let value: Value | undefined = root;
  for (const [at, segment] of path.entries()) {
    if (value === undefined || (value === null && typeof segment === 'string')) return undefined;
    demandContainer(value, path, at);
    value = valueAt(value, [segment]);
  }
  return value;
}

/** A copy with the value at the path. Missing parents are created, and a short list is filled up with nulls. */
export function writeField(root: Value | undefined, path: Path, value: Value, at = 0): Value {
  const segment = path[at];
  if (segment === undefined) return value;
  if (at > MAX_DEPTH) throw new PatchError(`Formwork follows no path deeper than ${MAX_DEPTH} fields`);
  if (root !== undefined) demandContainer(root, path, at);
  const child = valueAt(root, [segment]);
  if (typeof segment === 'string') return withValueAt(root, [segment], writeField(child, path, value, at + 1));
  if (segment > MAX_INDEX) throw new PatchError(`no index may be above ${MAX_INDEX}`);
  const items = isList(root) ? root : [];
  const filled = Array.from({ length: Math.max(items.length, segment + 1) }, (_, i) => items[i] ?? null);
  return filled.with(segment, writeField(child ?? undefined, path, value, at + 1));
}

/** The paths that a path with wildcards stands for. Only fields that are already set count. */
export function expandWildcards(root: Value, path: Path): Path[] {
  const at = path.indexOf(WILDCARD);
  const holder = readField(root, at < 0 ? path : path.slice(0, at));
  if (holder === undefined) return [];
  if (at < 0) return [path];
  const keys = isList(holder) ? [...holder.keys()] : isMap(holder) ? Object.keys(holder) : [];
  return keys.filter((key) => key !== WILDCARD).flatMap((key) => expandWildcards(root, path.with(at, key)));
}

function isEmpty(value: Value | undefined): boolean {
  return !value || (typeof value === 'object' && Object.keys(value).length === 0);
}

export function mergeValues(old: Value | undefined, value: Value, merge: Merge, nested = false): Value {
  if (isMap(old) && isMap(value)) {
    const entries = Object.entries(value).map(([key, child]) => [
      key,
      mergeValues(valueAt(old, [key]), child, merge, true),
    ]);
    return { ...old, ...Object.fromEntries(entries) };
  }
  if (merge.appends && isList(old) && isList(value)) {
    // Crossplane drops repeats only from the list that the patch itself names.
    return [...old, ...value.filter((item) => nested || !old.some((other) => equal(item, other)))];
  }
  return merge.keeps && old !== undefined && !isEmpty(old) && (nested || value !== null) ? old : value;
}

/** Each scalar, empty map and empty list, with its path. */
export function leavesOf(value: Value, path: Path = []): { path: Path; value: Value }[] {
  const entries = childEntries(value);
  return entries.length > 0 ? entries.flatMap(([key, child]) => leavesOf(child, [...path, key])) : [{ path, value }];
}
