import type { Value } from '../types.ts';
import { isList, isMap } from '../values.ts';
import { DEFAULT_STYLE, type Style } from './style.ts';
import { writeBlockScalar, writeScalar } from './write-scalar.ts';

/** Block YAML that kubectl reads back as the same value. It ends with a line break. */
export function toYaml(value: Value): string {
  return `${writeRoot(value, DEFAULT_STYLE).join('\n')}\n`;
}

export function writeRoot(value: Value, style: Style): string[] {
  return hasEntries(value) ? writeEntries(value, 0, style) : [writeFlow(value, style, false)];
}

export function hasEntries(value: Value | undefined): boolean {
  return isList(value) ? value.length > 0 : isMap(value) && Object.keys(value).length > 0;
}

/** The lines of a block map or list whose keys or dashes stand at `column`. */
export function writeEntries(value: Value, column: number, style: Style): string[] {
  const indent = ' '.repeat(column);
  const entry = (opening: string, child: Value): string[] => {
    const [head, ...body] = writeAfterMark(child, column, opening === '-', style);
    return [indent + opening + head, ...body];
  };
  if (isList(value)) return value.flatMap((item) => entry('-', item));
  return Object.entries(isMap(value) ? value : {}).flatMap(([key, child]) =>
    entry(`${writeScalar(key, style, false)}:`, child),
  );
}

/** What follows the colon or dash of an entry at `column`: first the rest of that line, then whole lines. */
export function writeAfterMark(value: Value, column: number, isItem: boolean, style: Style): string[] {
  if (hasEntries(value)) {
    if (!isItem) return ['', ...writeEntries(value, column + (isList(value) ? style.listIndent : style.indent), style)];
    const [first = '', ...rest] = writeEntries(value, column + 2, style);
    return [first.slice(column + 1), ...rest];
  }
  const multiline = typeof value === 'string' && value.includes('\n') && style.blockScalars;
  const [head, ...body] = (multiline && writeBlockScalar(value, column, isItem ? 2 : style.indent)) || [
    writeFlow(value, style, false),
  ];
  return [` ${head}`, ...body];
}

/** A value on one line. */
export function writeFlow(value: Value, style: Style, inFlow: boolean): string {
  const space = style.json === '' ? '' : ' ';
  if (isList(value)) return `[${value.map((item) => writeFlow(item, style, true)).join(`,${space}`)}]`;
  if (!isMap(value)) return writeScalar(value, style, inFlow);
  const entries = Object.entries(value).map(
    ([key, child]) => `${writeScalar(key, style, true)}:${space}${writeFlow(child, style, true)}`,
  );
  return entries.length > 0 ? `{${style.padding}${entries.join(`,${space}`)}${style.padding}}` : '{}';
}
