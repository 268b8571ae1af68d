import { columnOf, lineStart, matchAt, nextLine, startsLine } from '../lines.ts';
import type { Range } from '../types.ts';
import { familyOf, type Node, nodeOf, type Tree } from './tree.ts';

/**
 * The whole lines that belong to an entry: the comments directly above it, its own lines, and the comments below
 * that are indented into it. An entry that shares its line with a dash starts at its own first character.
 */
export function linesOfEntry(tree: Tree, collection: Node, index: number): Range {
  const { text } = tree;
  const { ids } = familyOf(tree, collection);
  const entry = nodeOf(tree, ids[index] as number);
  const end = endOfEntry(text, entry);
  if (!startsLine(text, entry.entry)) return { start: entry.entry, end };
  const previous = ids[index - 1];
  // Comments at the top belong to the whole document, not to its first entry.
  const top = collection.parent < 0 && collection.shape === 'map' ? entry.entry : 0;
  const floor = previous === undefined ? top : endOfEntry(text, nodeOf(tree, previous));
  let start = lineStart(text, entry.entry);
  while (start > floor && matchAt(/[ \t]*#/y, text, lineStart(text, start - 1))) start = lineStart(text, start - 1);
  return { start, end };
}

function endOfEntry(text: string, entry: Node): number {
  const column = columnOf(text, entry.entry);
  let end = nextLine(text, entry.end);
  while (matchAt(/ *#/y, text, end).length > column + 1) end = nextLine(text, end);
  return end;
}
