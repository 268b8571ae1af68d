import { countWhile, lineEnd, lineStart, startsLine } from '../lines.ts';
import { startsWith } from '../paths.ts';
import { layoutOf } from '../read/parse-file.ts';
import {
  isBlockCollection,
  isFlow,
  lineageOf,
  type Node,
  nodeBefore,
  nodeOf,
  pathOf,
  type Tree,
} from '../syntax/tree.ts';
import type { ParsedFile, Path, Range } from '../types.ts';

export interface Comment {
  /** The field that it speaks of. What stands above the first field or below the last belongs to the root. */
  readonly path: Path;
  /** Without its `#`. */
  readonly text: string;
  /** It ends the line of its field, rather than standing above it. */
  readonly trailing: boolean;
}

/** The comments of a document, in the order written. */
export function commentsOf(file: ParsedFile, index: number): Comment[] {
  const home = layoutOf(file).homes[index];
  const document = file.documents[index];
  const tree = home?.chunk.tree();
  if (!home || !document || !tree) return [];
  const isItem = home.prefix.length > 0;
  const span = isItem
    ? { start: document.start - home.start, end: lineEnd(tree.text, document.end - home.start) }
    : { start: 0, end: tree.text.length };
  return gapsIn(tree, span).flatMap(({ start, end }) =>
    [...tree.text.slice(start, end).matchAll(/#(.*)/g)].flatMap(({ 1: text = '', index: offset }) => {
      const at = start + offset;
      const trailing = !startsLine(tree.text, at);
      const path = pathOf(tree, trailing ? nodeEndedAt(tree, at) : nodeAfter(tree, at));
      return startsWith(path, home.prefix)
        ? { path: path.slice(home.prefix.length), text: text.trimEnd(), trailing }
        : [];
    }),
  );
}

/** The parts of a span that are neither key nor scalar, where every `#` opens a comment. */
function gapsIn(tree: Tree, span: Range): Range[] {
  const gaps: Range[] = [];
  let from = span.start;
  const skip = (start: number, end: number): void => {
    if (start >= end || end <= from) return;
    gaps.push({ start: from, end: Math.min(start, span.end) });
    from = end;
  };
  for (let id = nodeBefore(tree, span.start).id; id < tree.names.length && from < span.end; id++) {
    const node = nodeOf(tree, id);
    if (tree.names[id] !== undefined) skip(node.keyStart, node.keyEnd);
    if (isFlow(node) || isBlockCollection(node)) continue;
    skip(node.shape === 'block-scalar' ? lineEnd(tree.text, node.start) : node.start, node.end);
  }
  return [...gaps, { start: from, end: span.end }];
}

/** After `ports: [80, 443]` a comment speaks of the list, not of its last item. */
function nodeEndedAt(tree: Tree, at: number): Node {
  const last = nodeBefore(tree, at);
  const line = lineStart(tree.text, at);
  return lineageOf(tree, last).find((node) => isFlow(node) && node.start >= line && node.end <= at) ?? last;
}

function nodeAfter(tree: Tree, at: number): Node {
  const id = countWhile(tree.names.length, (each) => nodeOf(tree, each).entry <= at);
  return nodeOf(tree, id > 1 && id < tree.names.length ? id : 0);
}
