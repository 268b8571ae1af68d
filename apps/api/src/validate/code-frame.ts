import { offsetAt, type ParsedFile, type Path, positionAt, type Range } from '@formwork/document';
import { secretRanges } from '@formwork/repository';
import type { DocumentReport, LocatedFinding, Pack } from '@formwork/schemas';
import { printable } from '../terminal.ts';

/** How much of a long line is shown on each side of the finding. */
const REACH = 80;
export const MASK = '•••';

/** Gives a finding's line of text and a line that points into it, or nothing. */
type Framer = (report: DocumentReport, finding: LocatedFinding) => string[];

/** Frames the findings of one file, with its Secret values masked. */
export function createFramer(file: ParsedFile, reports: readonly DocumentReport[], packs: readonly Pack[]): Framer {
  const findings = new Map(reports.map((report) => [report.index, report.findings]));
  const straysOf = (index: number): Path[] => straysIn(findings.get(index));
  const firstHidden = firstOffsetByLine(file, secretRanges(file, packs, straysOf));

  return ({ index, kind }, finding) => {
    const document = file.documents[index];
    if (!document) return [];
    // Without a kind, nothing tells which of its values are secret.
    const isBroken = document.content.value === undefined;
    if (isBroken ? !/\bkind"?:/.test(file.text.slice(document.start, document.end)) : kind === null) return [];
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

/** The paths that the schema has no place for. */
export function straysIn(findings: readonly LocatedFinding[] = []): Path[] {
  return findings.flatMap(({ code, path }) => (code === 'unknown-field' || code === 'type' ? [path] : []));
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
