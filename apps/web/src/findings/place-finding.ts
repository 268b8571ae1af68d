import { locate, type ParsedFile, positionAt } from '@formwork/document';
import type { Finding, LocatedFinding } from '@formwork/schemas';

/** Puts a finding that the validator did not make on its field's key, or on the first line of a list item. */
export function placeFinding(file: ParsedFile, index: number, finding: Finding): LocatedFinding {
  const { key, value } = locate(file, index, finding.path);
  const start = positionAt(file, (key ?? value).start);
  const end = positionAt(file, (key ?? value).end);
  const endColumn = end.line === start.line ? end.column : Number.MAX_SAFE_INTEGER;
  return { ...finding, ...start, endLine: start.line, endColumn };
}
