import {
  childEntries,
  isList,
  isMap,
  locate,
  type ParsedFile,
  type Path,
  type Range,
  sourceRange,
  stringAt,
  type Value,
  valueAt,
} from '@formwork/document';
import type { Pack } from '@formwork/schemas';
import { secretPaths } from '@formwork/schemas/fields';
import { likelyKinds } from './marked-kinds.ts';
import { type IsSafe, isEmbeddedSecret, isSafeInSecret } from './safe-fields.ts';

/** The paths of the scalars and nulls at or below a value. */
export function scalarPaths(value: Value | undefined, path: Path): Path[] {
  if (!isList(value) && !isMap(value)) return value === undefined ? [] : [path];
  return childEntries(value).flatMap(([segment, child]) => scalarPaths(child, [...path, segment]));
}

function inEmbeddedSecrets(value: Value, path: Path): Path[] {
  if (isMap(value) && isEmbeddedSecret(value))
    return scalarPaths(value, []).flatMap((leaf) => (isSafeInSecret(leaf) ? [] : [[...path, ...leaf]]));
  return childEntries(value).flatMap(([segment, child]) =>
    typeof child === 'object' ? inEmbeddedSecrets(child, [...path, segment]) : [],
  );
}

/** The paths in a document whose values are not safe. `isSafe` is given for a Secret or a kubeconfig. */
export function unsafePaths(value: Value, packs: readonly Pack[], isSafe: IsSafe | undefined): Path[] {
  if (isSafe) return scalarPaths(value, []).filter((path) => !isSafe(path));
  const readings = likelyKinds(packs, stringAt(value, ['kind']), stringAt(value, ['apiVersion'])).map(
    ({ group, kind }) => (isMap(value) ? { ...value, kind, apiVersion: `${group}/v1` } : value),
  );
  return [...[value, ...readings].flatMap((each) => secretPaths(each, packs)), ...inEmbeddedSecrets(value, [])];
}

/** Unquoted, a password that starts with `!`, `&` or `#` is read as a tag, an anchor or a comment of an empty value. */
function unreadValue(text: string, key: Range): Range | undefined {
  const [whole, word] = /^:[ \t]+([!&#]\S+)(?=[ \t]*(?:[\r\n]|$))/.exec(text.slice(key.end, key.end + 1000)) ?? [];
  return whole && word ? { start: key.end + whole.length - word.length, end: key.end + whole.length } : undefined;
}

/** Where the value at a path is written, which for an alias or a merge key may be anywhere. */
export function rangesOfValue(file: ParsedFile, index: number, path: Path): Range[] {
  const value = valueAt(file.documents[index]?.content.value, path);
  const { exact, key } = locate(file, index, path);
  // Without a space after its colon, or with no key at all, a value is read as a key.
  const isKeyValue =
    exact &&
    key &&
    (!/^[\w./${}-]+$/.test(String(path.at(-1))) || !/^\s*:/.test(file.text.slice(key.end, key.end + 8)));
  const written =
    value === null || value === '' ? exact && key && unreadValue(file.text, key) : sourceRange(file, index, path);
  return [...(isKeyValue ? [key] : []), ...(written ? [written] : [])];
}
