import {
  type Content,
  isMap,
  type ParsedFile,
  type Path,
  type Range,
  stringAt,
  type Value,
  valueAt,
} from '@formwork/document';
import { type Pack, PLACEHOLDER_MARK } from '@formwork/schemas';
import { roleOf } from '../role.ts';
import {
  keysWithTextIn,
  kindsNamedIn,
  linesUnder,
  MOST_NAMES,
  outlineOf,
  shifted,
  unsafeLines,
  valuesInSections,
} from './in-broken-text.ts';
import { rangesOfValue, scalarPaths, unsafePaths } from './in-values.ts';
import { likelyKinds, type MarkedKind, markedKindsOf, resembles, withSectionIn } from './marked-kinds.ts';
import { type IsSafe, isSafeInKubeconfig, isSafeInSecret, isTyped, mayBeSecret } from './safe-fields.ts';

/** The paths in a document that its schema has no place for. Undefined while there is no schema. */
type StraysOf = (index: number) => readonly Path[] | undefined;

const LAST_APPLIED_NAME = 'last-applied-configuration';
/** What stands for a value and is none: SOPS' ciphertext, a variable, a template's expression without a literal. */
const STAND_IN = /^(["']?)(?:ENC\[AES256_GCM,[^\s\]]*\]|\$\{\w+\}|\{\{[^"'`{}]*\}\})\1$/;

const pathsByContent = new WeakMap<Content, { readonly isSafe?: IsSafe; readonly paths: readonly Path[] }>();

/** For a document in which only listed fields are safe. `before` is that of the document above. */
function safetyOf(file: ParsedFile, index: number, text: string, before: IsSafe | undefined): IsSafe | undefined {
  const value = file.documents[index]?.content.value ?? outlineOf(text);
  if (roleOf({ name: '', parsed: file }, index) === 'kubeconfig') return isSafeInKubeconfig;
  if (isMap(value) && mayBeSecret(value)) return isSafeInSecret;
  // A pasted value that holds a line of dashes, as a PEM block does, spills into documents of its own.
  return isMap(value) && isTyped(value) ? undefined : before;
}

function inBrokenText(text: string, packs: readonly Pack[], isSafe: IsSafe | undefined): Range[] {
  if (isSafe) return unsafeLines(text, isSafe);
  const outline = outlineOf(text);
  // What is indented in a ConfigMap is the text of its entries, and no object.
  const objects = outline.kind === 'ConfigMap' ? text.replace(/^[ \t]{3}.*/gm, '') : text;
  const named = new Set(kindsNamedIn(objects).map((kind) => kind.toLowerCase().replace(/list$/, '')));
  const kinds = [
    ...likelyKinds(packs, stringAt(outline, ['kind']), stringAt(outline, ['apiVersion'])),
    ...markedKindsOf(packs).filter(({ kind }) => named.has(kind.toLowerCase())),
  ];
  if (kinds.length === 0) return [];
  const likelyFields = withSectionIn(text, kinds).flatMap(({ fields }) => fields);
  const misspelt = keysWithTextIn(text).filter((key) => resembles(key, likelyFields));
  const names = [...kinds.flatMap(({ fields }) => fields), ...misspelt.slice(0, MOST_NAMES), LAST_APPLIED_NAME];
  const sections = kinds.flatMap((kind) => kind.sections.filter((section) => !kind.fields.includes(section)));
  return [...linesUnder(text, names), ...valuesInSections(text, sections)];
}

/** The values that may be a marked field, misspelt or misplaced. Without a schema to tell the strays, spelling must. */
function suspectPaths(value: Value, text: string, kinds: readonly MarkedKind[], strays?: readonly Path[]): Path[] {
  const sectioned = withSectionIn(text, kinds);
  if (!strays) {
    const fields = sectioned.flatMap((kind) => kind.fields);
    return scalarPaths(value, []).filter(
      (path) => resembles(path.at(-1), fields) && typeof valueAt(value, path) !== 'boolean',
    );
  }
  const names = kinds.flatMap(({ fields, sections }) => [...fields, ...sections]);
  return strays
    .filter((path) => sectioned.length > 0 || resembles(path.at(-1), names))
    .flatMap((path) => scalarPaths(valueAt(value, path), path));
}

function isStandIn(text: string, { start, end }: Range): boolean {
  const written = text.slice(start, end);
  return STAND_IN.test(written) || (written === 'replace-me' && text.startsWith(` ${PLACEHOLDER_MARK}`, end));
}

/**
 * The stretches of a file that are not safe to store or print, in order. In a Secret or a kubeconfig that is all but
 * a list of safe fields. In other kinds it is the fields that a pack marks and, in an object that has a section for
 * them, every stray, since that may be one of them misspelt or misplaced.
 */
export function secretRanges(file: ParsedFile, packs: readonly Pack[], straysOf: StraysOf): Range[] {
  let isSafe: IsSafe | undefined;
  const ranges = file.documents.flatMap(({ content, start, end }, index) => {
    const text = file.text.slice(start, end);
    const { value } = content;
    isSafe = safetyOf(file, index, text, isSafe);
    if (value === undefined) return shifted(inBrokenText(text, packs, isSafe), start);

    const known = pathsByContent.get(content);
    const paths = known && known.isSafe === isSafe ? known.paths : unsafePaths(value, packs, isSafe);
    pathsByContent.set(content, { isSafe, paths });
    const kinds = likelyKinds(packs, stringAt(value, ['kind']), stringAt(value, ['apiVersion']));
    const suspects = kinds.length > 0 ? suspectPaths(value, text, kinds, straysOf(index)) : [];
    return [...paths, ...suspects].flatMap((path) => rangesOfValue(file, index, path));
  });
  let covered = 0;
  return ranges
    .sort((a, b) => a.start - b.start)
    .filter((range) => {
      if (range.start < covered || isStandIn(file.text, range)) return false;
      covered = range.end;
      return true;
    });
}
