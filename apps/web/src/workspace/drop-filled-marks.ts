import { type Edit, locate, type ParsedFile, parseFile } from '@formwork/document';
import { PLACEHOLDER_MARK } from '@formwork/schemas';

const MARK_AFTER_VALUE = new RegExp(`[ \\t]+${PLACEHOLDER_MARK}[^\\r\\n]*`, 'y');

/** Once the form sets a template's placeholder, the comment that asked for it has done its job. */
export function dropFilledMarks(edited: ParsedFile, index: number, edits: readonly Edit[]): ParsedFile {
  let file = edited;
  for (const edit of edits) {
    if (edit.op !== 'set' || !file.text.includes(PLACEHOLDER_MARK)) continue;
    const { end } = locate(file, index, edit.path).value;
    MARK_AFTER_VALUE.lastIndex = end;
    const mark = MARK_AFTER_VALUE.exec(file.text)?.[0];
    if (mark) file = parseFile(file.text.slice(0, end) + file.text.slice(end + mark.length), file);
  }
  return file;
}
