import { type ParsedFile, parseFile, spliceBetween } from '@formwork/document';
import { PLACEHOLDER_MARK } from '@formwork/schemas';

const MARKED_REST_OF_LINE = new RegExp(`([^\\r\\n]*?)[ \\t]+${PLACEHOLDER_MARK}[^\\r\\n]*`, 'y');

/** A line whose value is empty and marked, as in a stub. */
export const MARKED_BLANK = new RegExp(`: (""|\\{\\}|\\[\\]) ${PLACEHOLDER_MARK}`);

function lineFrom(text: string, start: number): string {
  const end = text.indexOf('\n', start);
  return text.slice(start, end < 0 ? undefined : end);
}

/** Removes a placeholder's comment when an edit changes the value on its line, or fills an empty one with many lines. */
export function dropFilledMarks(before: ParsedFile, after: ParsedFile): ParsedFile {
  if (!before.text.includes(PLACEHOLDER_MARK) || before.text === after.text) return after;
  const { start, end, text } = spliceBetween(before.text, after.text);
  if (before.text.slice(start, end).includes('\n')) return after;
  MARKED_REST_OF_LINE.lastIndex = end;
  const wasMarked = MARKED_REST_OF_LINE.test(before.text) && !text.includes('\n');
  const line = before.text.lastIndexOf('\n', start - 1) + 1;
  const isFilled = MARKED_BLANK.test(lineFrom(before.text, line)) && !MARKED_BLANK.test(lineFrom(after.text, line));
  const from = isFilled ? line : start;
  MARKED_REST_OF_LINE.lastIndex = from;
  const rest = wasMarked || isFilled ? MARKED_REST_OF_LINE.exec(after.text) : null;
  return rest ? parseFile(after.text.slice(0, from) + rest[1] + after.text.slice(from + rest[0].length), after) : after;
}
