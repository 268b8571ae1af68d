import { matchAt, nextLine } from '../lines.ts';
import type { Path, Range } from '../types.ts';
import { type OutlineLine, outlineAt } from './outline-lines.ts';

export interface CursorContext {
  readonly apiVersion?: string;
  readonly kind?: string;
  /** The map's path at a key, and the field's at a value. In a `List` it starts at the item. */
  readonly path: Path;
  /** Bare text after a dash counts as a key, though the item may turn out to be a scalar. */
  readonly at: 'key' | 'value';
  /** The other keys of the map. */
  readonly siblings: string[];
  /** What a completion replaces. */
  readonly range: Range;
}

/** What is being typed at the offset, in YAML that need not parse. Undefined in comments, blocks and brackets. */
export function cursorContext(text: string, offset: number): CursorContext | undefined {
  const separator = text.lastIndexOf('\n---', offset - 1) + 1;
  const from = text.startsWith('---', separator) ? nextLine(text, separator) : text[0] === '\uFEFF' ? 1 : 0;
  const to = text.indexOf('\n---', offset);
  const line = outlineAt(text, from, to < 0 ? text.length : to, offset);
  if (!line || offset < line.content || /(?:^|\s)#/.test(text.slice(line.start, offset))) return undefined;

  const atValue = line.mark !== undefined && offset >= line.mark;
  const range = atValue ? valueRange(text, line, offset) : keyRange(text, line);
  if (/^[[{|>]/.test(text.slice(range.start, range.end))) return undefined;
  const path = atValue && line.key !== undefined ? [...line.path, line.key] : line.path;
  const inList =
    line.levels[0]?.entries.get('kind')?.endsWith('List') && path[0] === 'items' && typeof path[1] === 'number';
  const own = line.levels[inList ? 2 : 0]?.entries;
  const outer = line.levels[0]?.entries;
  return {
    apiVersion: own?.get('apiVersion') || outer?.get('apiVersion') || undefined,
    kind: own?.get('kind') || (inList && outer?.get('kind')?.replace(/List$/, '')) || undefined,
    path: inList ? path.slice(2) : path,
    at: atValue ? 'value' : 'key',
    siblings: [...(line.levels.at(-1)?.entries.keys() ?? [])].filter((key) => key !== line.key),
    range,
  };
}

function keyRange(text: string, { content, mark, end }: OutlineLine): Range {
  const written = text.slice(content, mark === undefined ? end : mark - 1);
  return { start: content, end: content + written.replace(/ #.*/, '').trimEnd().length };
}

function valueRange(text: string, { mark = 0, end }: OutlineLine, offset: number): Range {
  const start = Math.min(offset, mark + matchAt(/ */y, text, mark).length);
  return {
    start,
    end: Math.max(
      offset,
      start +
        text
          .slice(start, end)
          .replace(/(?:^| )#.*/, '')
          .trimEnd().length,
    ),
  };
}
