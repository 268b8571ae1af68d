import { countWhile, lineEnd, nextLine } from '../lines.ts';
import type { ParsedFile, Position } from '../types.ts';

const lineStarts = new WeakMap<ParsedFile, Int32Array>();

function lineStartsOf(file: ParsedFile): Int32Array {
  const known = lineStarts.get(file);
  if (known) return known;
  const { text } = file;
  // Counting first is quicker than growing a list of millions.
  let count = 1;
  for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) count++;
  const starts = new Int32Array(count);
  for (let line = 1; line < count; line++) starts[line] = nextLine(text, starts[line - 1] ?? 0);
  // Editors give a byte order mark no column.
  if (text[0] === '\uFEFF') starts[0] = 1;
  lineStarts.set(file, starts);
  return starts;
}

export function positionAt(file: ParsedFile, offset: number): Position {
  const starts = lineStartsOf(file);
  const at = Math.min(Math.max(offset, starts[0] ?? 0), file.text.length);
  const line = countWhile(starts.length, (i) => (starts[i] ?? 0) <= at);
  return { line, column: at - (starts[line - 1] ?? 0) + 1 };
}

/** A position past the end of its line, or of the file, gives that end. */
export function offsetAt(file: ParsedFile, { line, column }: Position): number {
  const start = lineStartsOf(file)[Math.max(line, 1) - 1];
  return start === undefined ? file.text.length : Math.min(start + Math.max(column, 1) - 1, lineEnd(file.text, start));
}
