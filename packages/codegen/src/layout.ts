import type { Collection, Entry, Scalar } from './program/model.ts';

/** What ends a line in one of the languages, or cannot be seen. Text that holds one is written with escapes. */
export const UNPRINTABLE = /(?![\t\n])[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}]/u;
const EVERY_UNPRINTABLE = new RegExp(UNPRINTABLE, 'gu');

type Comments = Pick<Entry, 'commentsAbove' | 'trailingComment'>;

export interface Layout {
  readonly indent: string;
  readonly commentMark: '//' | '#';
  /** What stands between code and the comment that ends its line. Without it, every comment goes above. */
  readonly commentGap?: string;
  /** A comment that would take its line past this goes above. */
  readonly width?: number;
}

/** Each language's escape for a code point. */
export type Escape = (code: number) => string;

const hex = (code: number, digits: number): string => code.toString(16).padStart(digits, '0');
export const escapeWide: Escape = (code) => (code > 0xffff ? `\\U${hex(code, 8)}` : `\\u${hex(code, 4)}`);
export const escapeUtf16: Escape = (code) =>
  String.fromCodePoint(code).replace(/[\s\S]/g, (unit) => `\\u${hex(unit.charCodeAt(0), 4)}`);

export function escapeUnprintable(text: string, escapeCode: Escape): string {
  return text.replace(EVERY_UNPRINTABLE, (char) => (char === '\r' ? '\\r' : escapeCode(char.codePointAt(0) ?? 0)));
}

/** A string literal on one line. */
export function quote(text: string, mark: '"' | "'", escapeCode: Escape): string {
  const escaped = text.replaceAll('\\', '\\\\').replaceAll(mark, `\\${mark}`).replaceAll('\n', '\\n');
  return mark + escapeUnprintable(escaped.replaceAll('\t', '\\t'), escapeCode) + mark;
}

export function isMultiline(text: string): boolean {
  return text.trim().includes('\n');
}

/** Whether an indented block can hold the text, in a language that strips the indentation of its first line. */
export function fitsIndentedBlock(text: string): boolean {
  return /^\S/.test(text) && !UNPRINTABLE.test(text) && !/^[^\S\n]+$/m.test(text);
}

export function indentLines(text: string, indent: string): string {
  return text.replace(/^(?=.)/gm, indent);
}

/** Users' text stays on the comment's one line, and apart from its mark, where it could be a directive. */
function comment(text: string, { commentMark }: Layout): string {
  return `${commentMark} ${text
    .replace(EVERY_UNPRINTABLE, ' ')
    .replace(/[\t\n]/g, ' ')
    .replace(/^ /, '')}`.trimEnd();
}

export function commentLines(texts: Iterable<string>, layout: Layout, depth = 0): string[] {
  return [...texts].map((text) => layout.indent.repeat(depth) + comment(text, layout));
}

/** An entry's code, which starts unindented, with its comments. */
export function entryLines(
  { commentsAbove, trailingComment }: Comments,
  code: string,
  layout: Layout,
  depth: number,
): string[] {
  const line = layout.indent.repeat(depth) + code;
  const above = commentLines(commentsAbove, layout, depth);
  if (trailingComment === undefined) return [...above, line];
  const ended = line + layout.commentGap + comment(trailingComment, layout);
  const fits =
    layout.commentGap && !code.includes('\n') && widthOf(ended) <= (layout.width ?? Number.POSITIVE_INFINITY);
  return fits ? [...above, ended] : [...above, ...commentLines([trailingComment], layout, depth), line];
}

/** At most: any character beyond ASCII may be a wide one. */
export function widthOf(line: string): number {
  return line.length + (line.match(/[^ -~]/g)?.length ?? 0);
}

/** Lines between brackets, the closing one at the depth. */
export function bracket(open: string, lines: readonly string[], close: string, layout: Layout, depth: number): string {
  return lines.length === 0 ? open + close : [open, ...lines, layout.indent.repeat(depth) + close].join('\n');
}

const SHORT_LIST_LETTERS = 40;

/** A few short scalars, which read best on one line. */
export function isShortList({ type, entries }: Collection): boolean {
  const scalars = entries.flatMap(({ value, commentsAbove, trailingComment }): Scalar[] =>
    value.type === 'scalar' && commentsAbove.length === 0 && trailingComment === undefined ? [value.value] : [],
  );
  const text = scalars.join('", "');
  return (
    type === 'list' && scalars.length === entries.length && text.length <= SHORT_LIST_LETTERS && !text.includes('\n')
  );
}

export function hasComments({ commentsAbove, trailingComment }: Comments): boolean {
  return commentsAbove.length > 0 || trailingComment !== undefined;
}

/** A file of the sections that have lines, with a blank line between them. */
export function joinSections(sections: readonly (readonly string[])[]): string {
  return `${sections.flatMap((lines) => (lines.length > 0 ? lines.join('\n') : [])).join('\n\n')}\n`;
}

/** For the languages whose numbers are all doubles. */
export function refuseInexact(language: string): (value: Scalar) => string | undefined {
  return (value) =>
    typeof value === 'bigint'
      ? `is ${value}, which ${language} would round: its numbers are exact only up to 2^53.`
      : undefined;
}
