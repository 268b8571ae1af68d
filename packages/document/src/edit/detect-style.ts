import { columnOf, indentOf, startsLine } from '../lines.ts';
import type { Chunk } from '../read/read-chunk.ts';
import { type Name, nodeOf, type Tree } from '../syntax/tree.ts';
import { DEFAULT_STYLE, type Style } from '../write/style.ts';

type Habits = { -readonly [Trait in keyof Style]?: Style[Trait] };

const NEIGHBOURS_ASKED = 8;
/** Keyed by a part of the tree that typing inside a scalar keeps, so a keystroke detects nothing anew. */
const habits = new WeakMap<readonly Name[], Habits>();

/** The style of a document. What it does not show is taken from the other documents of its file. */
export function detectStyle(chunk: Chunk, neighbours: readonly Chunk[]): Style {
  if (chunk.json) return { ...DEFAULT_STYLE, json: jsonUnit(chunk) };
  const asked = [chunk, ...neighbours.slice(0, NEIGHBOURS_ASKED).filter(({ json }) => !json)];
  const found: Habits = Object.assign({}, ...asked.toReversed().map((each) => habitsOf(each.tree())));
  return { ...DEFAULT_STYLE, listIndent: found.indent ?? DEFAULT_STYLE.listIndent, ...found };
}

export function jsonUnit({ text }: Chunk): string {
  const firstKey = text.indexOf('"');
  if (firstKey < 0) return '  ';
  return startsLine(text, firstKey) ? indentOf(text, firstKey).slice(indentOf(text, text.indexOf('{')).length) : '';
}

function habitsOf(tree: Tree | undefined): Habits {
  if (!tree) return {};
  const { text, names } = tree;
  const known = habits.get(names);
  if (known) return known;
  const found: Habits = {};
  for (let id = 1; id < names.length; id++) {
    const node = nodeOf(tree, id);
    const step = (): number => columnOf(text, node.start) - columnOf(text, node.entry);
    if (node.shape === 'map' && names[id] !== undefined) found.indent ??= step();
    else if (node.shape === 'list' && names[id] !== undefined) found.listIndent ??= step();
    else if (node.shape === 'quoted') found.quote ??= text[node.start] === "'" ? "'" : '"';
    else if (node.shape === 'flow-map' && node.after > id + 1)
      found.padding ??= text[node.start + 1] === ' ' ? ' ' : '';
  }
  habits.set(names, found);
  return found;
}
