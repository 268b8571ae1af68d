import { type Content, locate, type ParsedFile, type Path, type Range, valueAt } from '@formwork/document';
import { packs } from '@formwork/packs';
import { PLACEHOLDER_MARK } from '@formwork/schemas';
import { secretPaths } from '@formwork/schemas/fields';
import { WITHHELD } from '../workspace/withheld.ts';

const MARKER = JSON.stringify(WITHHELD);
const LAST_APPLIED = 'kubectl.kubernetes.io/last-applied-configuration';
const ENDS_ANY_BLOCK = /^\s*["']?(apiVersion|kind|metadata|spec|type)["']?:/;

/** For each kind, the names of the fields at which its Secret values begin. */
const secretFields = packs.flatMap(({ guides }) =>
  guides.flatMap(({ kind, hints }) => {
    const patterns = Object.keys(hints).filter((pattern) => hints[pattern]?.secret);
    const names = patterns.flatMap((pattern) => pattern.match(/(?<![\w/\\-])[a-z]\w*(?=(\.\*+)*$)/i)?.[0] ?? []);
    return patterns.length > 0 ? [{ kind, names: [...names, LAST_APPLIED] }] : [];
  }),
);

const pathsByContent = new WeakMap<Content, readonly Path[]>();

function pathsToWithhold(content: Content): readonly Path[] {
  const paths =
    pathsByContent.get(content) ??
    secretPaths(content.value ?? null, packs).filter(
      (path) => !['', WITHHELD].includes(valueAt(content.value, path) as string),
    );
  pathsByContent.set(content, paths);
  return paths;
}

/** Text that does not parse has no paths, so go by lines: all that stands after or under a secret field's name. */
function rangesInBrokenText(text: string, offset: number): Range[] {
  const named = secretFields.filter(({ kind }) => new RegExp(`kind["']?:\\s*["']?${kind}\\b`).test(text));
  const guarded = named.length > 0 || /^\W*kind\W*:\s*["']?\w+["']?,?\s*$/m.test(text) ? named : secretFields;
  const names = guarded.flatMap((each) => each.names);
  if (names.length === 0) return [];
  const opening = new RegExp(`(?<![\\w-])(${names.join('|')})["']?(:\\s*|\\s+)`);
  const ranges: Range[] = [];
  let blockIndent: number | undefined;
  for (const { 0: line, index } of text.matchAll(/^.*\S/gm)) {
    const indent = line.search(/\S/);
    if (blockIndent !== undefined && indent <= blockIndent && (blockIndent > 0 || ENDS_ANY_BLOCK.test(line)))
      blockIndent = undefined;
    // A key is kept only where it cannot be part of a value: a short name, a colon and a space.
    const lead = blockIndent === undefined ? opening.exec(line) : /^\s*(- )?([\w.-]{1,40}:\s+)?/.exec(line);
    if (!lead) continue;
    blockIndent ??= indent;
    const start = lead.index + lead[0].length;
    if (start < line.length) ranges.push({ start: offset + index + start, end: offset + index + line.length });
  }
  return ranges;
}

function secretRanges(file: ParsedFile): Range[] {
  return file.documents.flatMap(({ content, start, end }, index) => {
    if (content.problems.length > 0) return rangesInBrokenText(file.text.slice(start, end), start);
    return pathsToWithhold(content).map((path) => locate(file, index, path).value);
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
