import {
  type Content,
  isMap,
  locate,
  type ParsedFile,
  type Path,
  parseFile,
  type Range,
  stringAt,
  type Value,
  valueAt,
} from '@formwork/document';
import { packs } from '@formwork/packs';
import { identify, PLACEHOLDER_MARK } from '@formwork/schemas';
import { guideFor, secretPaths } from '@formwork/schemas/fields';
import type { DiskOrigin } from '../workspace/file.ts';
import { isMarker, markerFor, pathsOf } from '../workspace/withheld.ts';
import { secretsInBrokenText } from './secrets-in-broken-text.ts';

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
  const isWorthHiding = (path: Path): boolean => valueAt(value, path) !== '';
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

const placesByOrigin = new WeakMap<DiskOrigin, ReadonlyMap<string, Range>>();

/** Where each Secret value stands in the file on disk, by its text: whole, and line by line as broken YAML has it. */
function placesOnDisk(disk: DiskOrigin, edited: ParsedFile): ReadonlyMap<string, Range> {
  const known = placesByOrigin.get(disk);
  if (known) return known;
  const { savedText = '' } = disk;
  const places = new Map<string, Range>();
  const add = (start: number, text: string): unknown => places.set(text, { start, end: start + text.length });
  for (const { start, end } of secretRanges(parseFile(savedText, edited))) {
    const value = savedText.slice(start, end).trimEnd();
    const lineEnd = savedText.indexOf('\n', start + value.length);
    add(start, value);
    for (const line of savedText.slice(start, lineEnd < 0 ? undefined : lineEnd).matchAll(/\S(.*\S)?/g))
      add(start + line.index, line[0]);
  }
  placesByOrigin.set(disk, places);
  return places;
}

/** The file's text with a marker in place of each Secret value, and every other byte as it was. */
export function withholdSecrets(file: ParsedFile, disk?: DiskOrigin): string {
  let result = '';
  let copied = 0;
  for (const range of secretRanges(file).sort((a, b) => a.start - b.start)) {
    const value = file.text.slice(range.start, range.end).trimEnd();
    if (range.start < copied || isMarker(value) || isTemplateExample(file.text, range)) continue;
    const place = disk && placesOnDisk(disk, file).get(value);
    result += file.text.slice(copied, range.start) + markerFor(disk?.version, place);
    copied = range.start + value.length;
  }
  return result + file.text.slice(copied);
}
