import {
  type Content,
  isMap,
  locate,
  type ParsedFile,
  type Path,
  type Range,
  stringAt,
  type Value,
  valueAt,
} from '@formwork/document';
import { packs } from '@formwork/packs';
import { identify, PLACEHOLDER_MARK } from '@formwork/schemas';
import { guideFor, secretPaths } from '@formwork/schemas/fields';
import { pathsOf } from '../workspace/paths-of.ts';
import { WITHHELD } from '../workspace/withheld.ts';
import { secretsInBrokenText } from './secrets-in-broken-text.ts';

const MARKER = JSON.stringify(WITHHELD);
const guidesWithSecrets = packs.flatMap(({ guides }) =>
  guides.filter(({ hints }) => Object.values(hints).some((hint) => hint.secret)),
);
const pathsByContent = new WeakMap<Content, readonly Path[]>();

/** While its kind or apiVersion is half typed, an object is also taken for each kind that it may be. */
function readingsOf(value: Value): Value[] {
  const identity = identify(value);
  const typed = stringAt(value, ['kind'])?.toLowerCase() ?? (valueAt(value, ['apiVersion']) ? '' : undefined);
  if (!isMap(value) || typed === undefined || (identity && guideFor(packs, identity))) return [value];
  const likely = guidesWithSecrets.filter(
    ({ kind }) => kind.toLowerCase().startsWith(typed) || typed.startsWith(kind.toLowerCase()),
  );
  return [value, ...likely.map(({ group, kind }) => ({ ...value, kind, apiVersion: group ? `${group}/v1` : 'v1' }))];
}

function pathsToWithhold(content: Content): readonly Path[] {
  const { value = null } = content;
  const isWorthHiding = (path: Path): boolean => valueAt(value, path) !== '' && valueAt(value, path) !== WITHHELD;
  const paths =
    pathsByContent.get(content) ??
    readingsOf(value).flatMap((reading) => secretPaths(reading, packs).filter(isWorthHiding));
  pathsByContent.set(content, paths);
  return paths;
}

function secretRanges(file: ParsedFile): Range[] {
  return file.documents.flatMap(({ content, start, end }, index) => {
    if (content.problems.length > 0) {
      return secretsInBrokenText(file.text.slice(start, end)).map((range) => ({
        start: start + range.start,
        end: start + range.end,
      }));
    }
    const rangeOf = (path: Path): Range => locate(file, index, path).value;
    const paths = pathsToWithhold(content);
    // A value that comes through an alias is written at its anchor, which may stand in any field.
    const aliased = new Set(
      paths.filter((path) => file.text[rangeOf(path).start] === '*').map((path) => valueAt(content.value, path)),
    );
    const anchors = aliased.size > 0 ? pathsOf(content.value, (scalar) => aliased.has(scalar)) : [];
    return [...paths, ...anchors].map(rangeOf);
  });
}

/** A template's own example is nobody's secret. */
function isTemplateExample(text: string, { start, end }: Range): boolean {
  return text.slice(start, end) === 'replace-me' && text.startsWith(` ${PLACEHOLDER_MARK}`, end);
}

/** The file's text with the marker in place of each Secret value, and every other byte as it was. */
export function withholdSecrets(file: ParsedFile): string {
  let result = '';
  let copied = 0;
  for (const range of secretRanges(file).sort((a, b) => a.start - b.start)) {
    if (range.start < copied || isTemplateExample(file.text, range)) continue;
    result += file.text.slice(copied, range.start) + MARKER;
    copied = range.start + file.text.slice(range.start, range.end).trimEnd().length;
  }
  return result + file.text.slice(copied);
}
