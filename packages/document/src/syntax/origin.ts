import { childOf, childrenOf, familyOf, isListNode, type Node, nodeOf, type Tree } from './tree.ts';

/** The node that gives a child its value, wherever that is written. */
export function originOf(tree: Tree, node: Node, segment: string | number): Node | undefined {
  const own = childOf(tree, node, segment);
  return mergedOrigin(tree, node, segment, own?.id ?? 0) ?? (own && follow(tree, own));
}

/** The node that the map's merge keys give for a child. Only those written after the node `since` count. */
export function mergedOrigin(tree: Tree, map: Node, segment: string | number, since = 0): Node | undefined {
  for (const id of familyOf(tree, map).merges.toReversed()) {
    if (id < since) break;
    const merged = nodeOf(tree, id);
    for (const source of isListNode(merged) ? childrenOf(tree, merged) : [merged]) {
      const origin = originOf(tree, follow(tree, source), segment);
      if (origin) return origin;
    }
  }
  return undefined;
}

function follow(tree: Tree, node: Node): Node {
  return nodeOf(tree, tree.aliases.get(node.id) ?? node.id);
}
