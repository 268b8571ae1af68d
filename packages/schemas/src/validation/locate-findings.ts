import { type Content, locate, positionAt, type Range, toPointer, valueAt } from '@formwork/document';
import type { Finding, LocatedFinding } from '../model/finding.ts';
import type { Entry } from './entry.ts';

const MOST_FINDINGS = 1000;
const LONGEST_MARK = 200;
const ABOUT_THE_KEY = new Set(['unknown-field', 'key']);
const GRAVEST_FIRST = ['error', 'warning', 'info'];

/** Ranges from the start of their document, which stay true while it moves about in its file. */
const ranges = new WeakMap<Content, Map<string, Range>>();

/** A document's YAML problems and findings with their lines and columns, in the order of the text. */
export function locateFindings(entry: Entry, findings: readonly Finding[]): LocatedFinding[] {
  const document = entry.file.documents[entry.index];
  if (!document) return [];
  const place = (finding: Finding, range: Range): LocatedFinding => {
    const { line, column } = positionAt(entry.file, document.start + range.start);
    const end = positionAt(entry.file, document.start + range.end);
    // Adding keys to a spread is several times slower.
    return Object.assign({}, finding, { line, column, endLine: end.line, endColumn: end.column });
  };
  const problems = document.content.problems.map(({ code, message, range }) =>
    place({ severity: 'error', source: 'yaml', code, path: [], message }, range),
  );
  if (findings.length === 0) return problems;

  const known = ranges.get(document.content) ?? new Map<string, Range>();
  ranges.set(document.content, known);
  const located = capped(findings).map((finding) => {
    const id = `${finding.code} ${finding.lineInValue} ${toPointer(finding.path)}`;
    const range = known.get(id) ?? markFor(entry, finding, document.start);
    known.set(id, range);
    return place(finding, range);
  });
  return located.sort((a, b) => a.line - b.line || a.column - b.column);
}

function capped(findings: readonly Finding[]): readonly Finding[] {
  if (findings.length <= MOST_FINDINGS) return findings;
  const gravest = GRAVEST_FIRST.flatMap((severity) => findings.filter((finding) => finding.severity === severity));
  const message = `Only ${MOST_FINDINGS} of this document's findings are listed.`;
  return [...gravest.slice(0, MOST_FINDINGS), { severity: 'info', source: 'schema', code: 'more', path: [], message }];
}

/** A line of a literal block, less its indentation. No other kind of string keeps its lines as they are written. */
function lineOfBlock(text: string, { start, end }: Range, line: number): Range | undefined {
  const lines = text.slice(start, end).split('\n');
  const wanted = lines[line];
  if (text[start] !== '|' || !wanted?.trim()) return undefined;
  return { start: start + lines.slice(0, line).join('\n').length + 1 + wanted.search(/\S/), end };
}

/** A scalar is marked itself. Anything larger, or missing, is marked by its key or else by its first line. */
function markFor({ file, index, value }: Entry, { path, code, lineInValue }: Finding, origin: number): Range {
  const location = locate(file, index, path);
  const isScalar = location.exact && typeof valueAt(value, path) !== 'object';
  const whole = isScalar && !ABOUT_THE_KEY.has(code) ? location.value : (location.key ?? location.value);
  const { start, end } = (lineInValue && lineOfBlock(file.text, whole, lineInValue)) || whole;
  const [firstLine = ''] = file.text.slice(start, Math.min(end, start + LONGEST_MARK)).split(/[\r\n]/, 1);
  return { start: start - origin, end: start - origin + firstLine.length };
}
