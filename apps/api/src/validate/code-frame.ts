import { locate, offsetAt, type ParsedFile, type Range, valueAt } from '@formwork/document';
import { packs } from '@formwork/packs';
import type { DocumentReport, LocatedFinding } from '@formwork/schemas';
import { secretPaths } from '@formwork/schemas/fields';
import { printable } from './printable.ts';

/** How much of a long line is shown on each side of the finding. */
const REACH = 80;
const MASK = '•••';

const secretKinds = packs
  .flatMap(({ guides }) => guides)
  .filter(({ hints }) => Object.values(hints).some(({ secret }) => secret))
  .map(({ kind }) => kind);
const NAMES_SECRET_KIND = new RegExp(String.raw`kind\W*(?:${secretKinds.join('|')})\b`, 'i');

/** Gives, for each finding of one document, its line of text and a line that points into it, or nothing if unsafe. */
export function createFramer(file: ParsedFile, report: DocumentReport): (finding: LocatedFinding) => string[] {
  const document = file.documents[report.index];
  const hidden = hiddenRanges(file, report);

  return (finding) => {
    if (!document || !hidden) return [];
    const at = offsetAt(file, finding);
    const lineStart = at - finding.column + 1;
    const start = Math.max(lineStart, at - REACH);
    const [line = ''] = file.text.slice(start, Math.min(at + REACH, document.end)).split(/[\r\n]/, 1);
    // Another document on the same line, as in a List written as JSON, may hold Secret values of its own.
    const before = file.text.slice(start, Math.max(start, document.start));
    const visible = before.replace(/[^\s-]/g, ' ') + line.slice(before.length);
    const masks = hidden.filter((range) => range.start < start + line.length && range.end > start);
    const cut = Math.max(0, Math.min(line.length, ...masks.map((range) => range.start - start)));
    const shown = masks.length > 0 ? visible.slice(0, cut) + MASK : visible;
    if (shown.trim() === '') return [];

    const lead = start > lineStart ? '…' : '';
    const from = Math.min(at - start, cut);
    const length = finding.endLine === finding.line ? finding.endColumn - finding.column : shown.length;
    const pointer = ' '.repeat(lead.length + from) + '^'.repeat(Math.max(1, Math.min(length, shown.length - from)));
    return [lead + printable(shown), pointer];
  };
}

/** Where Secret values may stand. Undefined when there may be some and their places cannot be told. */
function hiddenRanges(file: ParsedFile, { index, kind, findings }: DocumentReport): Range[] | undefined {
  const { start, end, content } = file.documents[index] ?? {};
  const text = file.text.slice(start, end);
  const mayHoldSecrets = NAMES_SECRET_KIND.test(text);
  if (content?.value === undefined) return mayHoldSecrets || !/^["\s]*kind"?: /m.test(text) ? undefined : [];
  const paths = secretPaths(content.value, packs);
  // A misspelt kind hides which fields are secret, and an alias or a merge key puts a value somewhere else.
  if (kind === null) return undefined;
  const places = paths.map((path) => locate(file, index, path));
  if (places.some(({ exact, value }) => !exact || file.text[value.start] === '*')) return undefined;
  if (!mayHoldSecrets && paths.length === 0) return [];

  // A misspelt or misplaced field may be one that was meant to be secret.
  const strays = findings
    .filter(({ code, path }) => ['unknown-field', 'type'].includes(code) && valueAt(content.value, path) !== undefined)
    .map(({ path }) => locate(file, index, path));
  return [...places, ...strays].map(({ value }) => value);
}
