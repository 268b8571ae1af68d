import {
  bracket,
  entryLines,
  escapeUtf16,
  fitsIndentedBlock,
  indentLines,
  isMultiline,
  isShortList,
  type Layout,
  quote,
} from '../layout.ts';
import type { Entry, Expression } from '../program/model.ts';
import { camelCase } from '../program/names.ts';

export const LAYOUT: Layout = { indent: '  ', commentMark: '//', commentGap: '  ' };

const KEYWORD =
  /^(assert|else|error|false|for|function|if|import|importbin|importstr|in|local|null|self|super|tailstrict|then|true)$/;

export function writeKey(key: string): string {
  return /^[a-z_]\w*$/i.test(key) && !KEYWORD.test(key) ? key : writeQuoted(key);
}

/** Jsonnet has no dependencies but through values, so a name is read from the object that it names. */
export function writeEntryValue({ names, value }: Entry, depth: number): string {
  return names && value.type === 'scalar' ? `${camelCase(names)}.metadata.name` : write(value, depth);
}

export function write(expression: Expression, depth: number): string {
  if (expression.type === 'secret') return camelCase(expression.variable.name);
  if (expression.type === 'scalar')
    return typeof expression.value === 'string' ? writeString(expression.value, depth) : String(expression.value);
  const { type, entries } = expression;
  if (isShortList(expression)) return `[${entries.map((entry) => writeEntryValue(entry, depth)).join(', ')}]`;
  const lines = entries.flatMap((entry) => {
    const lead = type === 'map' ? `${writeKey(entry.key)}: ` : '';
    return entryLines(entry, `${lead}${writeEntryValue(entry, depth + 1)},`, LAYOUT, depth + 1);
  });
  return type === 'map' ? bracket('{', lines, '}', LAYOUT, depth) : bracket('[', lines, ']', LAYOUT, depth);
}

/** A text block always ends in a line break. */
function writeString(text: string, depth: number): string {
  if (!isMultiline(text)) return writeQuoted(text);
  const inner = LAYOUT.indent.repeat(depth + 1);
  if (fitsIndentedBlock(text) && text.endsWith('\n'))
    return `|||\n${indentLines(text, inner)}${LAYOUT.indent.repeat(depth)}|||`;
  const lines = text.split('\n').map((line) => `${inner}${writeQuoted(line)},`);
  return bracket("std.join('\\n', [", lines, '])', LAYOUT, depth);
}

function writeQuoted(text: string): string {
  return quote(text, text.includes("'") && !text.includes('"') ? '"' : "'", escapeControl);
}

/** jsonnetfmt writes every other escape out. */
function escapeControl(code: number): string {
  return { 8: '\\b', 12: '\\f' }[code] ?? (code < 0xa0 ? escapeUtf16(code) : String.fromCodePoint(code));
}
