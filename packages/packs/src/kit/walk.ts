import { isList, type Path, type Value, valueAt } from '@formwork/document';
import { type Found, matchPattern } from '@formwork/schemas/fields';

export type { Found };

/** Set as an operator sees it: null, `""` and `[]` are not, while `{}`, `0` and `false` are. */
export function isSet(value: Value | undefined): boolean {
  return value !== undefined && value !== null && value !== '' && !(isList(value) && value.length === 0);
}

/** Those of the fields that are set in the value. */
export function setFields(value: Value | undefined, fields: readonly string[]): string[] {
  return fields.filter((field) => isSet(valueAt(value, [field])));
}

/** The values at a path pattern, written as for a hint. Nulls are left out, as if pruned. */
export function walk(root: Value | undefined, pattern: string, base?: Path): Found[] {
  return matchPattern(root ?? null, pattern, base).filter(({ value }) => value !== null);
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
