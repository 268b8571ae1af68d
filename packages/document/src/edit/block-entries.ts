import { columnOf, lineStart, matchAt, nextLine, startsLine } from '../lines.ts';
import { linesOfEntry } from '../syntax/entry-lines.ts';
import { familyOf, type Node, nodeOf } from '../syntax/tree.ts';
import type { Range, Splice, Value } from '../types.ts';
import { writeEntries } from '../write/write-yaml.ts';
import { type Draft, deletion, type EntryEditor, insertion } from './draft.ts';
import { copyWithoutAnchors, indexesBetween, rotate } from './rearrange.ts';

/** Edits of maps and lists that are laid out by indentation. */
export const blockEntries: EntryEditor = { add, remove, move, duplicate };

function add(draft: Draft, collection: Node, index: number, entries: Value): Splice[] {
  const lines = writeEntries(entries, columnOf(draft.text, collection.start), draft.style);
  return [place(draft, collection, index, `${lines.join('\n')}\n`)];
}

function duplicate(draft: Draft, list: Node, index: number): Splice[] {
  const { text, tree } = draft;
  const item = nodeOf(tree, familyOf(tree, list).ids[index] as number);
  const copy = copyWithoutAnchors(draft, item, { start: item.entry, end: nextLine(text, item.end) });
  return [place(draft, list, index + 1, ' '.repeat(columnOf(text, item.entry)) + copy)];
}

function place(draft: Draft, collection: Node, index: number, lines: string): Splice {
  const gap = isSpacedList(draft, collection) ? '\n' : '';
  if (index > 0) return insertion(linesOfEntry(draft.tree, collection, index - 1).end, gap + lines);
  const { start } = linesOfEntry(draft.tree, collection, 0);
  const column = columnOf(draft.text, start);
  return insertion(start, lines.slice(column) + gap + ' '.repeat(column));
}

/** True where a blank line stands between the items. */
function isSpacedList(draft: Draft, collection: Node): boolean {
  if (collection.shape !== 'list' || familyOf(draft.tree, collection).ids.length < 2) return false;
  return matchAt(/\r?\n/y, draft.text, linesOfEntry(draft.tree, collection, 0).end) !== '';
}

/** Comments above the entry stay, since they may be about more than it. */
function remove(draft: Draft, collection: Node, index: number): Splice[] {
  const { text, tree } = draft;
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
  // What follows moves up beside the dash.
  if (!ownLine) return [deletion(entry.entry, end + matchAt(/\s*/y, text, end).length)];
  const start = lineStart(text, entry.entry);
  if (!isSpacedList(draft, collection)) return [deletion(start, end)];
  const blankAbove = index > 0 ? text.slice(linesOfEntry(draft.tree, collection, index - 1).end, start) : 'none';
  if (/^\r?\n$/.test(blankAbove)) return [deletion(start - blankAbove.length, end)];
  return [deletion(start, end + (index === 0 ? matchAt(/\r?\n/y, text, end).length : 0))];
}

/** Items take their comments along; the blank lines between them stay. */
function move(draft: Draft, list: Node, from: number, to: number): Splice[] {
  const { text } = draft;
  const places = indexesBetween(from, to).map((index) => linesOfEntry(draft.tree, list, index));
  const whole = ({ start, end }: Range): string => ' '.repeat(columnOf(text, start)) + text.slice(start, end);
  return rotate(places, places.map(whole), from < to).map((splice) =>
    columnOf(text, splice.start) > 0 ? { ...splice, text: splice.text.trimStart() } : splice,
  );
}
