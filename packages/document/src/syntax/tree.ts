import { countWhile } from '../lines.ts';
import type { Path } from '../types.ts';

const SHAPES = ['empty', 'plain', 'quoted', 'block-scalar', 'alias', 'map', 'list', 'flow-map', 'flow-list'] as const;
export type Shape = (typeof SHAPES)[number];

/** A written value and the entry that holds it. Offsets are into the tree's text. */
export interface Node {
  /** Nodes are numbered in the order of the text; the root is 0. */
  readonly id: number;
  readonly shape: Shape;
  /** -1 at the root. */
  readonly parent: number;
  /** The id that follows the last descendant. */
  readonly after: number;
  /** Where the entry begins: at its key, at its dash or, in a flow list, at its value. */
  readonly entry: number;
  readonly keyStart: number;
  readonly keyEnd: number;
  /** Just after the entry's colon or dash. */
  readonly mark: number;
  /** Where the value's anchor or tag begins; `start` when it has neither. */
  readonly lead: number;
  readonly start: number;
  /** A block value ends before the line break of its last line. */
  readonly end: number;
}

/** The name of a `<<` entry, which no key of the user's can equal. */
export const MERGE = Symbol('<<');
export type Name = string | typeof MERGE | undefined;

/** Where everything stands in one document. Numbers in a typed array take a fraction of the memory of objects. */
export interface Tree {
  readonly text: string;
  readonly cells: Int32Array;
  /** The key of each node as kubectl reads it; undefined for list items and the root. */
  readonly names: readonly Name[];
  /** From each alias to the node that it repeats. */
  readonly aliases: ReadonlyMap<number, number>;
  /** Filled on demand, and shared by trees that differ in offsets alone. */
  readonly families: Map<number, Family>;
}

interface Family {
  readonly ids: readonly number[];
  readonly byName: ReadonlyMap<Name, number>;
  readonly merges: readonly number[];
}

const CELLS_PER_NODE = 10;
const FIRST_OFFSET = 3;

export function allocateCells(nodes: number): Int32Array {
  return new Int32Array(nodes * CELLS_PER_NODE);
}

export function storeNode(cells: Int32Array, node: Node): void {
  let at = node.id * CELLS_PER_NODE;
  cells[at++] = SHAPES.indexOf(node.shape);
  cells[at++] = node.parent;
  cells[at++] = node.after;
  cells[at++] = node.entry;
  cells[at++] = node.keyStart;
  cells[at++] = node.keyEnd;
  cells[at++] = node.mark;
  cells[at++] = node.lead;
  cells[at++] = node.start;
  cells[at] = node.end;
}

export function nodeOf({ cells }: Tree, id: number): Node {
  const cell = (index: number): number => cells[id * CELLS_PER_NODE + index] as number;
  return {
    id,
    shape: SHAPES[cell(0)] as Shape,
    parent: cell(1),
    after: cell(2),
    entry: cell(3),
    keyStart: cell(4),
    keyEnd: cell(5),
    mark: cell(6),
    lead: cell(7),
    start: cell(8),
    end: cell(9),
  };
}

/** The same tree after the scalar `node` was rewritten in place, which gave `text`. */
export function withScalar(tree: Tree, node: Node, shape: Shape, text: string): Tree {
  const shift = text.length - tree.text.length;
  const cells = tree.cells.slice();
  for (let row = node.after * CELLS_PER_NODE; row < tree.names.length * CELLS_PER_NODE; row += CELLS_PER_NODE) {
    for (let at = row + FIRST_OFFSET; at < row + CELLS_PER_NODE; at++) cells[at] = (cells[at] as number) + shift;
  }
  for (const above of lineageOf(tree, node)) {
    storeNode(cells, { ...above, shape: above.id === node.id ? shape : above.shape, end: above.end + shift });
  }
  return { ...tree, text, cells };
}

export function isFlow({ shape }: Node): boolean {
  return shape === 'flow-map' || shape === 'flow-list';
}

export function isBlockCollection({ shape }: Node): boolean {
  return shape === 'map' || shape === 'list';
}

export function isListNode({ shape }: Node): boolean {
  return shape === 'list' || shape === 'flow-list';
}

export function parentOf(tree: Tree, node: Node): Node | undefined {
  return node.parent < 0 ? undefined : nodeOf(tree, node.parent);
}

/** The root, then each node down to this one. */
export function lineageOf(tree: Tree, node: Node): Node[] {
  const parent = parentOf(tree, node);
  return parent ? [...lineageOf(tree, parent), node] : [node];
}

export function familyOf(tree: Tree, node: Node): Family {
  const known = tree.families.get(node.id);
  if (known) return known;
  const family = { ids: [] as number[], byName: new Map<Name, number>(), merges: [] as number[] };
  for (let id = node.id + 1; id < node.after; id = nodeOf(tree, id).after) {
    family.ids.push(id);
    if (tree.names[id] === MERGE) family.merges.push(id);
    else family.byName.set(tree.names[id], id);
  }
  tree.families.set(node.id, family);
  return family;
}

export function childrenOf(tree: Tree, node: Node): Node[] {
  return familyOf(tree, node).ids.map((id) => nodeOf(tree, id));
}

/** The entry that is written in this very node; aliases and merge keys are not followed. */
export function childOf(tree: Tree, node: Node, segment: string | number): Node | undefined {
  if (isListNode(node) !== (typeof segment === 'number')) return undefined;
  const id = typeof segment === 'number' ? familyOf(tree, node).ids[segment] : idNamed(tree, node, segment);
  return id === undefined ? undefined : nodeOf(tree, id);
}

/** Below this many nodes, a map is searched faster than it is indexed. */
const FEW_NODES = 64;

function idNamed(tree: Tree, node: Node, name: string): number | undefined {
  if (node.after - node.id > FEW_NODES) return familyOf(tree, node).byName.get(name);
  for (let id = node.after - 1; id > node.id; id--)
    if (tree.names[id] === name && nodeOf(tree, id).parent === node.id) return id;
  return undefined;
}

/** The deepest node that is written along the path, and how many segments lead to it. */
export function descend(tree: Tree, path: Path): { node: Node; depth: number } {
  let node = nodeOf(tree, 0);
  for (const [depth, segment] of path.entries()) {
    const child = childOf(tree, node, segment);
    if (!child) return { node, depth };
    node = child;
  }
  return { node, depth: path.length };
}

/** The path of a node. What stands under a merge key has the path of the map that it is merged into. */
export function pathOf(tree: Tree, node: Node): Path {
  const path: (string | number)[] = [];
  for (const step of lineageOf(tree, node).slice(1)) {
    const name = tree.names[step.id];
    if (name === MERGE) break;
    path.push(name ?? familyOf(tree, nodeOf(tree, step.parent)).ids.indexOf(step.id));
  }
  return path;
}

/** The last node whose entry begins at or before the offset. */
export function nodeBefore(tree: Tree, offset: number): Node {
  return nodeOf(tree, Math.max(0, countWhile(tree.names.length, (id) => nodeOf(tree, id).entry <= offset) - 1));
}
