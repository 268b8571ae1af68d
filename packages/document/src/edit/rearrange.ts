import { applySplices, columnOf, lineEnd, matchAt } from '../lines.ts';
import { descend, type Node, nodeOf, parentOf } from '../syntax/tree.ts';
import type { Path, Range, Splice } from '../types.ts';
import { deletion, type EditContext } from './edit-context.ts';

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
  const indent = ' '.repeat(Math.max(0, columnOf(after.text, entry.entry) - columnOf(before.text, old.entry)));
  const text = before.text.slice(old.mark, lineEnd(before.text, old.end)).replace(/\n(?![\r\n])/g, `\n${indent}`);
  return [{ start: entry.mark, end: lineEnd(after.text, entry.end), text }];
}
