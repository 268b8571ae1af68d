import { columnOf, lineStart, matchAt, nextLine, startsLine } from '../lines.ts';
import { linesOfEntry } from '../syntax/entry-lines.ts';
import { familyOf, type Node, nodeOf } from '../syntax/tree.ts';
import type { Range, Splice, Value } from '../types.ts';
import { writeEntries } from '../write/write-yaml.ts';
import { deletion, type EditContext, type EntryEditor, insertion } from './edit-context.ts';
import { copyWithoutAnchors, indexesBetween, rotate } from './rearrange.ts';

/** Edits of maps and lists that are laid out by indentation. */
export const blockEntries: EntryEditor = { add, remove, move, duplicate };

function add(context: EditContext, collection: Node, index: number, entries: Value): Splice[] {
  const lines = writeEntries(entries, columnOf(context.text, collection.start), context.style);
  return [place(context, collection, index, `${lines.join('\n')}\n`)];
}

function duplicate(context: EditContext, list: Node, index: number): Splice[] {
  const { text, tree } = context;
  const item = nodeOf(tree, familyOf(tree, list).ids[index] as number);
  const copy = copyWithoutAnchors(context, item, { start: item.entry, end: nextLine(text, item.end) });
  return [place(context, list, index + 1, ' '.repeat(columnOf(text, item.entry)) + copy)];
}

function place(context: EditContext, collection: Node, index: number, lines: string): Splice {
  const gap = isSpacedList(context, collection) ? '\n' : '';
  if (index > 0) return insertion(linesOfEntry(context.tree, collection, index - 1).end, gap + lines);
  const { start } = linesOfEntry(context.tree, collection, 0);
  const column = columnOf(context.text, start);
  return insertion(start, lines.slice(column) + gap + ' '.repeat(column));
}

/** True where a blank line stands between the items. */
function isSpacedList(context: EditContext, collection: Node): boolean {
  if (collection.shape !== 'list' || familyOf(context.tree, collection).ids.length < 2) return false;
  return matchAt(/\r?\n/y, context.text, linesOfEntry(context.tree, collection, 0).end) !== '';
}

/** Comments above the entry stay, since they may be about more than it. */
function remove(context: EditContext, collection: Node, index: number): Splice[] {
  const { text, tree } = context;
  const { ids } = familyOf(tree, collection);
  const entry = nodeOf(tree, ids[index] as number);
  const end = nextLine(text, entry.end);
  const ownLine = startsLine(text, entry.entry);
  if (ids.length === 1) {
    const empty = collection.shape === 'list' ? '[]' : '{}';
    if (!ownLine || collection.parent < 0) return [{ start: entry.entry, end, text: `${empty}\n` }];
    const afterAnchor = collection.mark + matchAt(/(?:[ \t]+[&!]\S*)*/y, text, collection.mark).length;
    return [insertion(afterAnchor, ` ${empty}`), deletion(lineStart(text, entry.entry), end)];
  }
  // The entry shares its line with a dash, so the next entry takes its place there.
  if (!ownLine) return [deletion(entry.entry, end + matchAt(/\s*/y, text, end).length)];
  const start = lineStart(text, entry.entry);
  if (!isSpacedList(context, collection)) return [deletion(start, end)];
  const blankAbove = index > 0 ? text.slice(linesOfEntry(context.tree, collection, index - 1).end, start) : 'none';
  if (/^\r?\n$/.test(blankAbove)) return [deletion(start - blankAbove.length, end)];
  return [deletion(start, end + (index === 0 ? matchAt(/\r?\n/y, text, end).length : 0))];
}

/** Items take their comments along; the blank lines between them stay. */
function move(context: EditContext, list: Node, from: number, to: number): Splice[] {
  const { text } = context;
  const places = indexesBetween(from, to).map((index) => linesOfEntry(context.tree, list, index));
  const whole = ({ start, end }: Range): string => ' '.repeat(columnOf(text, start)) + text.slice(start, end);
  return rotate(places, places.map(whole), from < to).map((splice) =>
    columnOf(text, splice.start) > 0 ? { ...splice, text: splice.text.trimStart() } : splice,
  );
}
