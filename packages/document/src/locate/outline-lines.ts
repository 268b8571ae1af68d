import { lineEnd, nextLine } from '../lines.ts';
import { parseValue } from '../read/parse-value.ts';

/** A map or a list that is open at some line. */
interface Level {
  readonly column: number;
  readonly list: boolean;
  /** For a map, the text after the colon of each key so far. */
  readonly entries: Map<string, string>;
  /** The key or index that was opened last. */
  segment: string | number;
}

export interface OutlineLine {
  readonly start: number;
  readonly end: number;
  /** Where the key or the bare text begins, after any dashes. */
  readonly content: number;
  /** Just after the key's colon; undefined where the line has no key. */
  readonly mark: number | undefined;
  readonly key: string | undefined;
  /** The maps and lists that hold the line. Their keys include those of later lines. */
  readonly levels: readonly Level[];
  readonly path: readonly (string | number)[];
}

const KEY = /^("(?:[^"\\]|\\.)*"|'(?:[^']|'')*'|[^\s#"'[{][^#]*?) *:(?= |$)/;

/**
 * Follows block YAML by its indentation alone, so that it works on text that does not parse. It describes the line
 * at `cursor`, unless that is part of a longer scalar.
 */
export function outlineAt(text: string, from: number, to: number, cursor: number): OutlineLine | undefined {
  const levels: Level[] = [];
  let found: OutlineLine | undefined;
  /** Lines deeper than this continue a scalar. */
  let scalarDepth = Infinity;
  for (let start = from; start <= to; start = nextLine(text, start)) {
    const end = lineEnd(text, start);
    const isCursor = start <= cursor && cursor <= end;
    const line = text.slice(start, end);
    const blank = /^\s*(?:#|$)/.test(line);
    const indent = isCursor && line.trim() === '' ? cursor - start : line.search(/[^ ]|$/);
    if ((isCursor || !blank) && indent <= scalarDepth) {
      let column = indent;
      for (let dash = /^-(?: +|$)/.exec(line.slice(column)); dash; dash = /^-(?: +|$)/.exec(line.slice(column))) {
        const list = enter(levels, column, true);
        list.segment = Number(list.segment) + 1;
        column += dash[0].length;
      }
      const [opening, written] = KEY.exec(line.slice(column)) ?? [];
      const key = written === undefined ? undefined : unquote(written);
      const rest = line
        .slice(column + (opening?.length ?? 0))
        .replace(/(?:^| )#.*/, '')
        .trim();
      const map = key !== undefined || isCursor ? enter(levels, column, false) : undefined;
      if (isCursor) {
        const path = levels.slice(0, -1).map(({ segment }) => segment);
        const mark = opening === undefined ? undefined : start + column + opening.length;
        found = { start, end, content: start + column, mark, key, levels: [...levels], path };
      }
      if (map && key !== undefined) {
        map.segment = key;
        map.entries.set(key, unquote(rest));
      }
      scalarDepth = /^[|>]/.test(rest) ? (levels.at(-1)?.column ?? 0) : Infinity;
    }
    if (end === text.length) break;
  }
  return found;
}

/** Closes the levels that are deeper than the column, and gives the one that stands there. */
function enter(levels: Level[], column: number, list: boolean): Level {
  // A list may stand in the column of its key, and then ends at the next key.
  const isClosed = (level: Level): boolean => level.column > column || (level.column === column && level.list && !list);
  levels.length = levels.findLastIndex((level) => !isClosed(level)) + 1;
  const top = levels.at(-1);
  if (top?.column === column && top.list === list) return top;
  const level = { column, list, entries: new Map<string, string>(), segment: list ? -1 : '' };
  levels.push(level);
  return level;
}

function unquote(written: string): string {
  const read = /^["']/.test(written) ? parseValue(written) : undefined;
  return read?.ok ? String(read.value) : written;
}
