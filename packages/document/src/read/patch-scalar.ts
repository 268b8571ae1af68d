import { columnOf, lineStart, startsLine } from '../lines.ts';
import { spliceBetween } from '../splice-between.ts';
import {
  familyOf,
  isFlow,
  lineageOf,
  MERGE,
  type Node,
  nodeBefore,
  nodeOf,
  pathOf,
  type Tree,
  withScalar,
} from '../syntax/tree.ts';
import type { Value } from '../types.ts';
import { valueAt, withValueAt } from '../values.ts';
import { type Chunk, readChunk } from './read-chunk.ts';

/**
 * The fast path of a keystroke. Where `text` differs from the chunk's inside one scalar, only that entry is parsed
 * again, and the ranges after it are shifted. Gives undefined wherever that might differ from a full parse.
 */
export function patchScalar(chunk: Chunk, text: string): Chunk | undefined {
  const tree = chunk.tree();
  if (!tree || chunk.content.value === undefined) return undefined;
  const splice = spliceBetween(chunk.text, text);
  const node = nodeBefore(tree, splice.start);
  const inside = node.start <= splice.start && splice.end <= node.end;
  if (!inside || !isBareScalar(node) || node.parent < 0 || isShared(tree, node)) return undefined;

  const end = node.end + text.length - chunk.text.length;
  const read = isFlow(nodeOf(tree, node.parent))
    ? readInFlow(chunk, text, node, end)
    : readInBlock(tree, text, node, end);
  if (!read) return undefined;
  const path = pathOf(tree, node);
  const same = valueAt(chunk.content.value, path) === read.value;
  const value = same ? chunk.content.value : withValueAt(chunk.content.value, path, read.value);
  const shifted = withScalar(tree, node, read.node.shape, text);
  return { ...chunk, text, content: { value, problems: [] }, tree: () => shifted };
}

type Reading = { node: Node; value: Value } | undefined;

function isBareScalar(node: Node): boolean {
  return node.lead === node.start && ['plain', 'quoted', 'block-scalar'].includes(node.shape);
}

/** True where an alias may repeat the scalar, or a merge key may move or override it. */
function isShared(tree: Tree, node: Node): boolean {
  return lineageOf(tree, node).some(
    (above) =>
      above.lead < above.start ||
      tree.names[above.id] === MERGE ||
      familyOf(tree, above).merges.some((id) => id > node.id),
  );
}

/** Reads on to the next entry, since a block scalar could swallow the comments and blank lines before it. */
function readInBlock(tree: Tree, text: string, node: Node, end: number): Reading {
  const next = node.after < tree.names.length ? nodeOf(tree, node.after).entry : tree.text.length;
  if (next < tree.text.length && !startsLine(tree.text, next)) return undefined;
  const stop = (next < tree.text.length ? lineStart(tree.text, next) : next) + end - node.end;
  const indent = columnOf(text, node.entry);
  const origin = node.entry - indent;
  return readOnlyEntry(' '.repeat(indent) + text.slice(node.entry, stop), node.start - origin, end - origin);
}

function readInFlow(chunk: Chunk, text: string, node: Node, end: number): Reading {
  const source = text.slice(node.start, end);
  if (/[\r\n]/.test(source) || !/[\s,\]}]/.test(text[end] ?? '') || lineStart(text, node.start) === node.start)
    return undefined;
  // `a:` is a string before a bracket and a key before a space.
  if (source.endsWith(':')) return undefined;
  const [open, close] = chunk.json ? ['{"v":', '}'] : ['[', ']'];
  return readOnlyEntry(open + source + close, open.length, open.length + source.length, chunk.json);
}

function readOnlyEntry(text: string, start: number, end: number, json = false): Reading {
  const read = readChunk(text);
  const tree = read.tree();
  if (tree?.names.length !== 2 || read.json !== json) return undefined;
  const node = nodeOf(tree, 1);
  const value = valueAt(read.content.value, pathOf(tree, node));
  return isBareScalar(node) && node.start === start && node.end === end && value !== undefined
    ? { node, value }
    : undefined;
}
