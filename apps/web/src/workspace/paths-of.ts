import { isList, isMap, type Path, type Value } from '@formwork/document';

/** The paths of the scalars that pass the test. */
export function pathsOf(
  value: Value | undefined,
  test: (scalar: Value | undefined) => boolean,
  path: Path = [],
): Path[] {
  if (isList(value)) return value.flatMap((item, index) => pathsOf(item, test, [...path, index]));
  if (isMap(value)) return Object.entries(value).flatMap(([key, item]) => pathsOf(item, test, [...path, key]));
  return test(value) ? [path] : [];
}
