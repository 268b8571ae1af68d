import { childOf, childrenOf, familyOf, isListNode, type Node, nodeOf, type Tree } from './tree.ts';

/** The node that gives a child its value, wherever that is written. */
export function originOf(tree: Tree, node: Node, segment: string | number): Node | undefined {
  const entry = entryOf(tree, node, segment);
  return entry && follow(tree, entry);
}

function entryOf(tree: Tree, node: Node, segment: string | number): Node | undefined {
  const own = childOf(tree, node, segment);
  return mergedEntry(tree, node, segment, own?.id ?? 0) ?? own;
}

/** The entry that the map's merge keys give for a child. Only those written after the node `since` count. */
export function mergedEntry(tree: Tree, map: Node, segment: string | number, since = 0): Node | undefined {
  for (const id of familyOf(tree, map).merges.toReversed()) {
    if (id < since) break;
    const merged = nodeOf(tree, id);
    for (const source of isListNode(merged) ? childrenOf(tree, merged) : [merged]) {
      const entry = entryOf(tree, follow(tree, source), segment);
      if (entry) return entry;
    }
  }
  return undefined;
}

function follow(tree: Tree, node: Node): Node {
  return nodeOf(tree, tree.aliases.get(node.id) ?? node.id);
}
