import {
  locate,
  offsetAt,
  type ParsedFile,
  type Path,
  type Position,
  parseFile,
  positionAt,
  stringAt,
} from '@formwork/document';
import type { Trace } from '../trace/source.ts';

function endOf(file: ParsedFile, index: number, path: Path): Position {
  return positionAt(file, file.text.slice(0, locate(file, index, path).value.end).trimEnd().length);
}

function lineLength(file: ParsedFile, line: number): number {
  return positionAt(file, offsetAt(file, { line, column: Number.MAX_SAFE_INTEGER })).column;
}

/** Where a value ends in a patch that is written as a string. Only a `|` block keeps its lines, so any other gives its own end. */
export function positionInInlinePatch(file: ParsedFile, { source, path }: Trace): Position {
  const { start } = locate(file, source.index, source.path).value;
  const text = stringAt(file.documents[source.index]?.content.value, source.path);
  if (text === undefined || file.text[start] !== '|') return endOf(file, source.index, source.path);
  const patch = parseFile(text);
  const inside = endOf(patch, source.inline ?? 0, path);
  const line = positionAt(file, start).line + inside.line;
  return { line, column: inside.column + lineLength(file, line) - lineLength(patch, inside.line) };
}
