import { countWhile, indentOf, lineStart } from '../lines.ts';
import { layoutOf } from '../read/parse-file.ts';
import { originOf } from '../syntax/origin.ts';
import {
  descend,
  isBlockCollection,
  isFlow,
  lineageOf,
  type Node,
  nodeBefore,
  nodeOf,
  pathOf,
  type Tree,
} from '../syntax/tree.ts';
import type { Location, ParsedFile, Path, Range } from '../types.ts';

/** Where a path is written. What comes through an alias or a merge key is not written in that place. */
export function locate(file: ParsedFile, index: number, path: Path): Location {
  const home = layoutOf(file).homes[index];
  const tree = home?.chunk.tree();
  if (!home || !tree) return { exact: false, key: undefined, value: { start: home?.start ?? 0, end: home?.end ?? 0 } };
  const { node, depth } = descend(tree, [...home.prefix, ...path]);
  const keyed = tree.names[node.id] !== undefined;
  return {
    exact: depth === home.prefix.length + path.length,
    key: keyed ? { start: home.start + node.keyStart, end: home.start + node.keyEnd } : undefined,
    value: { start: home.start + node.start, end: home.start + node.end },
  };
}

/** The deepest field at the offset. Indentation, dashes and a trailing comment count as part of their line's field. */
export function pathAt(file: ParsedFile, offset: number): { index: number; path: Path } | undefined {
  const { homes, chunks } = layoutOf(file);
  const placed = chunks[countWhile(chunks.length, (i) => (chunks[i]?.start ?? 0) <= offset) - 1];
  if (!placed || offset > placed.end) return undefined;
  const first = countWhile(homes.length, (i) => (homes[i]?.start ?? 0) < placed.start);
  const home = homes[first];
  if (home?.chunk !== placed.chunk) return undefined;
  const tree = home.chunk.tree();
  const path = tree ? pathOf(tree, nodeAt(tree, offset - home.start)) : [];
  if (home.prefix.length === 0) return { index: first, path };
  return path[0] === 'items' && typeof path[1] === 'number'
    ? { index: first + path[1], path: path.slice(2) }
    : undefined;
}

function nodeAt(tree: Tree, offset: number): Node {
  const { text } = tree;
  const line = lineStart(text, offset);
  const at = Math.max(offset, line + indentOf(text, offset).length);
  const covers = (node: Node): boolean => {
    const inFlow = node.parent >= 0 && isFlow(nodeOf(tree, node.parent));
    return node.entry <= at && (inFlow ? at : line) <= node.end;
  };
  return lineageOf(tree, nodeBefore(tree, at)).findLast(covers) ?? nodeOf(tree, 0);
}

/** Where a scalar is written, through aliases and merge keys too. */
export function sourceRange(file: ParsedFile, index: number, path: Path): Range | undefined {
  const home = layoutOf(file).homes[index];
  const tree = home?.chunk.tree();
  if (!home || !tree) return undefined;
  let node: Node | undefined = nodeOf(tree, 0);
  for (const segment of [...home.prefix, ...path]) node = node && originOf(tree, node, segment);
  if (!node || isFlow(node) || isBlockCollection(node)) return undefined;
  return { start: home.start + node.start, end: home.start + node.end };
}

/** A scalar as it is written, such as `no` or `0640`. */
export function sourceAt(file: ParsedFile, index: number, path: Path): string | undefined {
  const range = sourceRange(file, index, path);
  return range && file.text.slice(range.start, range.end);
}
