import { isList, isMap, type Path, type Value, valueAt } from '@formwork/document';

export interface Found {
  readonly path: Path;
  readonly value: Value;
}

/** Set as an operator sees it: null, `""` and `[]` are not, while `{}`, `0` and `false` are. */
export function isSet(value: Value | undefined): boolean {
  return value !== undefined && value !== null && value !== '' && !(isList(value) && value.length === 0);
}

/** Those of the fields that are set in the value. */
export function setFields(value: Value | undefined, fields: readonly string[]): string[] {
  return fields.filter((field) => isSet(valueAt(value, [field])));
}

function children({ path, value }: Found, segment: string): Found[] {
  if (segment !== '*') {
    const child = valueAt(value, [segment]);
    return child === undefined ? [] : [{ path: [...path, segment], value: child }];
  }
  const entries = isList(value) ? [...value.entries()] : isMap(value) ? Object.entries(value) : [];
  return entries.map(([key, child]) => ({ path: [...path, key], value: child }));
}

/** The values at a pattern of dotted names, where `*` is any one key or index. Nulls are left out, as if pruned. */
export function walk(root: Value | undefined, pattern: string, base: Path = []): Found[] {
  let found: Found[] = root === undefined ? [] : [{ path: base, value: root }];
  for (const segment of pattern ? pattern.split('.') : []) found = found.flatMap((parent) => children(parent, segment));
  return found.filter(({ value }) => value !== null);
}

/** The strings at a pattern, empty ones included. */
export function walkStrings(root: Value | undefined, pattern: string, base?: Path): { path: Path; value: string }[] {
  return walk(root, pattern, base).flatMap(({ path, value }) => (typeof value === 'string' ? [{ path, value }] : []));
}

/** An integer field, beyond 2^53 only roughly. */
export function numberAt(root: Value | undefined, path: Path): number | undefined {
  const value = valueAt(root, path);
  return typeof value === 'number' || typeof value === 'bigint' ? Number(value) : undefined;
}
