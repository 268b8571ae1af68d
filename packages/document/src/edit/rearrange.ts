import { applySplices, matchAt } from '../lines.ts';
import { type Node, nodeOf } from '../syntax/tree.ts';
import type { Range, Splice } from '../types.ts';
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
