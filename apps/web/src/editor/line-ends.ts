/** The text as the editor holds it: Monaco cannot keep mixed line ends, so it always gets LF. */
export function toShown(text: string): string {
  return text.includes('\r') ? text.replace(/\r\n?/g, '\n') : text;
}

/** The offset in `text` of an offset in `toShown(text)`. */
function toFileOffset(text: string, shownOffset: number): number {
  let offset = shownOffset;
  for (let at = text.indexOf('\r\n'); at >= 0 && at < offset; at = text.indexOf('\r\n', at + 2)) offset++;
  return offset;
}

interface ShownChange {
  readonly rangeOffset: number;
  readonly rangeLength: number;
  readonly text: string;
}

/** Makes the editor's changes in the file's text. New lines end as the file's first does; all others stay. */
export function applyShownChanges(text: string, changes: readonly ShownChange[]): string {
  const lineEnd = /\r\n|\r|\n/.exec(text)?.[0] ?? '\n';
  let result = '';
  let copied = 0;
  for (const change of changes.toSorted((a, b) => a.rangeOffset - b.rangeOffset)) {
    result += text.slice(copied, toFileOffset(text, change.rangeOffset)) + change.text.replaceAll('\n', lineEnd);
    copied = toFileOffset(text, change.rangeOffset + change.rangeLength);
  }
  return result + text.slice(copied);
}
