import { indentOf, lineEnd, lineStart, matchAt, nextLine, skipTrivia, startsLine } from '../lines.ts';
import { linesOfEntry } from '../syntax/entry-lines.ts';
import { childrenOf, type Node } from '../syntax/tree.ts';
import type { Range, Splice, Value } from '../types.ts';
import { isList, mapAt } from '../values.ts';
import { writeScalar } from '../write/write-scalar.ts';
import { deletion, type EditContext, type EntryEditor, insertion } from './edit-context.ts';
import { copyWithoutAnchors, indexesBetween, rotate } from './rearrange.ts';
import { writeInFlow } from './replace-value.ts';

/** Edits of maps and lists in brackets, JSON included. */
export const flowEntries: EntryEditor = { add, remove, move, duplicate };

const REST_OF_LINE = /[ \t]*,?[ \t]*(?:#[^\r\n]*)?(?=\r?\n)/y;

function add(context: EditContext, collection: Node, index: number, entries: Value): Splice[] {
  const { text, tree, style } = context;
  const model = childrenOf(tree, collection)[Math.max(index - 1, 0)] as Node;
  const write = (value: Value): string => writeInFlow(context, value, model.entry, startsLine(text, model.entry));
  const colon = style.json !== undefined && text[model.mark] !== ' ' ? ':' : ': ';
  const written = isList(entries)
    ? entries.map(write)
    : Object.entries(mapAt(entries, [])).map(([key, value]) => writeScalar(key, style, true) + colon + write(value));
  return place(context, collection, index, written);
}

function duplicate(context: EditContext, list: Node, index: number): Splice[] {
  const item = childrenOf(context.tree, list)[index] as Node;
  return place(context, list, index + 1, [copyWithoutAnchors(context, item, { start: item.entry, end: item.end })]);
}

function place(context: EditContext, collection: Node, index: number, entries: readonly string[]): Splice[] {
  const { text } = context;
  const children = childrenOf(context.tree, collection);
  const separator = separatorOf(context, children);
  const written = entries.join(separator);
  const previous = children[index - 1];
  if (!previous) {
    const first = children[0] as Node;
    if (!hasOwnLines(text, first)) return [insertion(first.entry, written + separator)];
    return [insertion(linesOfEntry(context.tree, collection, 0).start, `${indentOf(text, first.entry)}${written},\n`)];
  }
  if (!hasOwnLines(text, previous)) return [insertion(previous.end, spaceAfter(previous) + separator + written)];
  const hasComma = text[skipTrivia(text, previous.end)] === ',';
  const line = `${indentOf(text, previous.entry)}${written}${hasComma ? ',' : ''}\n`;
  return [
    insertion(previous.end, hasComma ? '' : `${spaceAfter(previous)},`),
    insertion(nextLine(text, previous.end), line),
  ];
}

/** With no space, the colon of `{a: }` would become part of the key. */
function spaceAfter(entry: Node): string {
  return entry.shape === 'empty' && entry.mark > entry.keyEnd ? ' ' : '';
}

function separatorOf({ text, style }: EditContext, [first, second]: readonly Node[]): string {
  const between = first && second ? text.slice(first.end, second.entry) : '';
  if (/^,\s*$/.test(between)) return between;
  if (first && startsLine(text, first.entry)) return `,\n${indentOf(text, first.entry)}`;
  return style.json === '' ? ',' : ', ';
}

/** True where nothing shares the entry's lines but its comma and a comment. */
function hasOwnLines(text: string, entry: Node): boolean {
  if (!startsLine(text, entry.entry)) return false;
  const rest = matchAt(REST_OF_LINE, text, entry.end);
  if (entry.end + rest.length !== lineEnd(text, entry.end)) return false;
  const next = skipTrivia(text, entry.end);
  return text[next] !== ',' || next < entry.end + rest.length;
}

function remove({ text, tree }: EditContext, collection: Node, index: number): Splice[] {
  const children = childrenOf(tree, collection);
  const [previous, entry, next] = [children[index - 1], children[index] as Node, children[index + 1]];
  const after = skipTrivia(text, entry.end);
  const hasComma = text[after] === ',';
  const commaAbove = previous && !hasComma ? skipTrivia(text, previous.end) : -1;
  const dropCommaAbove = commaAbove < 0 ? [] : [deletion(commaAbove, commaAbove + 1)];
  const commented = (start: number, end: number): boolean => text.slice(start, end).includes('#');

  if (!previous && !next && !commented(collection.start, entry.entry) && !commented(entry.end, collection.end)) {
    return [deletion(collection.start + 1, collection.end - 1)];
  }
  if (hasOwnLines(text, entry))
    return [...dropCommaAbove, deletion(lineStart(text, entry.entry), nextLine(text, entry.end))];
  if (next && !commented(entry.end, next.entry)) return [deletion(entry.entry, next.entry)];
  if (previous && !commented(previous.end, entry.entry))
    return [{ start: previous.end, end: entry.end, text: spaceAfter(previous) }];
  return [...dropCommaAbove, deletion(entry.entry, entry.end), ...(hasComma ? [deletion(after, after + 1)] : [])];
}

/** The commas stay where they are. Items on lines of their own take their comments along. */
function move(context: EditContext, list: Node, from: number, to: number): Splice[] {
  const { text } = context;
  const children = childrenOf(context.tree, list);
  const indexes = indexesBetween(from, to);
  const items = indexes.map((index) => children[index] as Node);
  const rotated = (places: Range[]): Splice[] =>
    rotate(
      places,
      places.map(({ start, end }) => text.slice(start, end)),
      from < to,
    );
  if (!items.every((item) => hasOwnLines(text, item)))
    return rotated(items.map(({ entry, end }) => ({ start: entry, end })));
  const bodies = items.map(({ end }, i) => ({
    start: linesOfEntry(context.tree, list, indexes[i] as number).start,
    end,
  }));
  const comments = items.map(({ end }) => ({
    start: end + matchAt(/[ \t]*,/y, text, end).length,
    end: lineEnd(text, end),
  }));
  return [...rotated(bodies), ...rotated(comments)];
}
