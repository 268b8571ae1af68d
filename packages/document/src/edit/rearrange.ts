import { applySplices, columnOf, lineEnd, lineStart, matchAt, startsLine } from '../lines.ts';
import { linesOfEntry } from '../syntax/entry-lines.ts';
import { descend, familyOf, type Node, nodeOf, parentOf } from '../syntax/tree.ts';
import type { Path, Range, Splice } from '../types.ts';
import { deletion, type EditContext, insertion } from './edit-context.ts';

/** The splices that shift the texts by one place, forward or back, as a move does to the items that it passes. */
export function rotate(places: readonly Range[], texts: readonly string[], forward: boolean): Splice[] {
  return places.map(({ start, end }, i) => ({
    start,
    end,
    text: texts.at((i + (forward ? 1 : -1)) % texts.length) ?? '',
  }));
}

export function indexesBetween(from: number, to: number): number[] {
  return Array.from({ length: Math.abs(to - from) + 1 }, (_, i) => Math.min(from, to) + i);
}

/** Part of the text as written, but for its anchors, since a copy must not define them again. */
export function copyWithoutAnchors({ text, tree }: EditContext, node: Node, { start, end }: Range): string {
  const anchors: Splice[] = [];
  for (let id = node.id; id < node.after; id++) {
    const { lead, start: content } = nodeOf(tree, id);
    const anchor = lead < content ? matchAt(/&[\w-]+ */y, text, lead) : '';
    const lastOnLine = /[\r\n]/.test(text[lead + anchor.length] ?? '') && text[lead - 1] === ' ';
    if (anchor) anchors.push(deletion(lead - start - (lastOnLine ? 1 : 0), lead - start + anchor.length));
  }
  return applySplices(text.slice(start, end), anchors);
}

function blockEntryAt({ tree }: EditContext, path: Path): Node | undefined {
  const { node, depth } = descend(tree, path);
  return depth === path.length && parentOf(tree, node)?.shape === 'map' ? node : undefined;
}

/** Writes an entry's value as another entry had it: all that followed its colon, indented for the new place. */
export function restoreText(before: EditContext, from: Path, after: EditContext, to: Path): Splice[] {
  const [old, entry] = [blockEntryAt(before, from), blockEntryAt(after, to)];
  if (!old || !entry) return [];
  const shift = columnOf(after.text, entry.entry) - columnOf(before.text, old.entry);
  const text = before.text
    .slice(old.mark, lineEnd(before.text, old.end))
    .replace(/(?<=\n)(?![\r\n]) */g, (indent) => ' '.repeat(Math.max(0, indent.length + shift)));
  return [{ start: entry.mark, end: lineEnd(after.text, entry.end), text }];
}

/** The whole lines of comments that stand directly above a map's entry. */
export function commentsAbove(context: EditContext, path: Path): Range | undefined {
  const { text, tree } = context;
  const entry = blockEntryAt(context, path);
  const map = entry && parentOf(tree, entry);
  if (!entry || !map) return undefined;
  const { start } = linesOfEntry(tree, map, familyOf(tree, map).ids.indexOf(entry.id));
  const end = lineStart(text, entry.entry);
  return start < end ? { start, end } : undefined;
}

export function writeAbove(context: EditContext, path: Path, comments: string): Splice | undefined {
  const { text } = context;
  const entry = blockEntryAt(context, path);
  if (!entry || !startsLine(text, entry.entry)) return undefined;
  const indent = ' '.repeat(columnOf(text, entry.entry));
  return insertion(lineStart(text, entry.entry), comments.replace(/^[ \t]*#/gm, `${indent}#`));
}
