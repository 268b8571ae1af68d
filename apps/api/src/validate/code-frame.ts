import { locate, offsetAt, type ParsedFile, positionAt, type Range, valueAt } from '@formwork/document';
import { packs } from '@formwork/packs';
import type { DocumentReport, LocatedFinding } from '@formwork/schemas';
import { secretPaths } from '@formwork/schemas/fields';
import { printable } from './printable.ts';

/** How much of a long line is shown on each side of the finding. */
const REACH = 80;
const MASK = '•••';

/** For each kind that can hold Secret values, what its text must show if it does. */
const SIGNS_OF_SECRETS = packs
  .flatMap(({ guides }) => guides)
  .flatMap(({ kind, hints, keys }) => {
    const patterns = Object.keys(hints).filter((pattern) => hints[pattern]?.secret);
    const fields = patterns.map((pattern) => /(\w*)\W*$/.exec(pattern)?.[1]);
    if (fields.length === 0) return [];
    // A kind that exists to hold values counts even when its field is misspelt.
    return { kind: new RegExp(`kind\\W*${kind}\\b`, 'i'), field: new RegExp(keys ? '' : fields.join('|'), 'i') };
  });

/** Gives, for each finding of one document, its line of text and a line that points into it, or nothing if unsafe. */
export function createFramer(file: ParsedFile, report: DocumentReport): (finding: LocatedFinding) => string[] {
  const document = file.documents[report.index];
  const hidden = hiddenRanges(file, report);
  const firstHidden = hidden && firstOffsetByLine(file, hidden);

  return (finding) => {
    if (!document || !firstHidden) return [];
    const at = offsetAt(file, finding);
    const lineStart = at - finding.column + 1;
    const earliest = Math.max(lineStart, at - REACH);
    // Another document on the same line, as in a List written as JSON, may hold Secret values of its own.
    const start = /[^\s-]/.test(file.text.slice(earliest, document.start)) ? document.start : earliest;
    const [line = ''] = file.text.slice(start, Math.min(at + REACH, document.end)).split(/[\r\n]/, 1);
    const cut = Math.max(0, (firstHidden.get(finding.line) ?? Number.POSITIVE_INFINITY) - start);
    const shown = cut < line.length ? line.slice(0, cut) + MASK : line;
    if (shown.trim() === '') return [];

    const lead = start > lineStart ? '…' : '';
    const from = Math.min(at - start, cut);
    const length = finding.endLine === finding.line ? finding.endColumn - finding.column : shown.length;
    const pointer = ' '.repeat(lead.length + from) + '^'.repeat(Math.max(1, Math.min(length, shown.length - from)));
    return [lead + printable(shown), pointer];
  };
}

/** For each line that a range touches, the offset from which it must be masked. */
function firstOffsetByLine(file: ParsedFile, ranges: readonly Range[]): Map<number, number> {
  const offsets = new Map<number, number>();
  for (const { start, end } of ranges) {
    const last = positionAt(file, Math.max(start, end - 1)).line;
    for (let { line } = positionAt(file, start); line <= last; line++) {
      offsets.set(line, Math.min(start, offsets.get(line) ?? start));
    }
  }
  return offsets;
}

/** Where Secret values may stand. Undefined when there may be some and their places cannot be told. */
function hiddenRanges(file: ParsedFile, { index, kind, findings }: DocumentReport): Range[] | undefined {
  const { start, end, content } = file.documents[index] ?? {};
  const text = file.text.slice(start, end);
  const signs = SIGNS_OF_SECRETS.filter((sign) => sign.kind.test(text));
  if (content?.value === undefined) {
    return signs.some(({ field }) => field.test(text)) || !/\bkind"?:/.test(text) ? undefined : [];
  }
  const paths = secretPaths(content.value, packs);
  if (kind === null) return undefined;
  const places = paths.map((path) => locate(file, index, path));
  // An alias or a merge key has its value written somewhere else.
  if (places.some(({ exact, value }) => !exact || file.text[value.start] === '*')) return undefined;
  if (signs.length === 0 && paths.length === 0) return [];

  // A misspelt or misplaced field may be one that was meant to be secret.
  const strays = findings
    .filter(({ code, path }) => ['unknown-field', 'type'].includes(code) && valueAt(content.value, path) !== undefined)
    .map(({ path }) => locate(file, index, path));
  return [...places, ...strays].map(({ value }) => value);
}
