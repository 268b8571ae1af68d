import { formatPath } from '@formwork/document';
import { MarkerType, type NodeHandle, Position } from '@xyflow/react';
import type { Layout } from './lay-out.ts';
import type { LinkEdgeType } from './link-edge.tsx';
import type { ObjectNodeType } from './object-node.tsx';
import type { GraphLink, ReferenceGraph } from './reference-graph.ts';
import { shelveGroups } from './shelve-groups.ts';
import { traceRoute } from './trace-route.ts';

const NODE_SIZE = { width: 196, height: 50 };
/** Given beforehand, or the library mounts every box once to measure them. Arrows follow their own routes. */
const HANDLES: NodeHandle[] = [
  { type: 'target', position: Position.Left, x: 0, y: 0 },
  { type: 'source', position: Position.Right, x: NODE_SIZE.width, y: 0 },
];
/** Up to this many objects all are in view at once. Beyond it the view stays legible, around the selected one. */
const MOST_IN_ONE_VIEW = 24;
const ARROWS_TO_ONE_BOX = 6;

export interface Drawing {
  readonly nodes: ObjectNodeType[];
  readonly edges: LinkEdgeType[];
  readonly isLarge: boolean;
}

/**
 * An object that many name, such as the one issuer of every Certificate, gets a box for each few of them.
 * With a single box they would form one long column, most of it a screen or more from where its arrows end.
 */
function spreadArrows(links: readonly GraphLink[], most: number): { link: GraphLink; from: string; to: string }[] {
  const counts = new Map<string, number>();
  return links.map((link) => {
    const before = counts.get(link.to) ?? 0;
    counts.set(link.to, before + 1);
    const copy = Math.floor(before / most);
    return { link, from: link.from, to: copy ? `${link.to} copy ${copy}` : link.to };
  });
}

function lengthOf({ width, height }: Layout): number {
  return Math.max(width, height);
}

export function isLargeGraph({ objects }: ReferenceGraph): boolean {
  return objects.length > MOST_IN_ONE_VIEW;
}

/** Arrows run left to right, unless the picture is then wider than `room` and is more compact running down. */
export function drawGraph({ objects, links }: ReferenceGraph, room: number): Drawing {
  const isLarge = isLargeGraph({ objects, links });
  const arrows = spreadArrows(links, isLarge ? ARROWS_TO_ONE_BOX : links.length);
  const objectOf = new Map(objects.map((object) => [object.id, object]));
  const repeated = new Set<string>();
  for (const { link, to } of arrows) {
    const object = objectOf.get(link.to);
    if (!object || to === link.to) continue;
    objectOf.set(to, object);
    repeated.add(object.id);
  }
  const boxes = [...objectOf.keys()].map((id) => ({ id, ...NODE_SIZE }));
  const across = shelveGroups(boxes, arrows, 'LR');
  const down = across.width > room ? shelveGroups(boxes, arrows, 'TB') : across;
  const { corners, routes, direction } = lengthOf(down) < lengthOf(across) ? down : across;
  const showsNamespace = new Set(objects.flatMap(({ namespace }) => namespace ?? [])).size > 1;

  const nodes = [...objectOf].map(
    ([id, object]): ObjectNodeType => ({
      id,
      type: 'object',
      data: { object, showsNamespace, isRepeated: repeated.has(object.id) },
      position: corners.get(id) ?? { x: 0, y: 0 },
      ...NODE_SIZE,
      measured: NODE_SIZE,
      handles: HANDLES,
      style: { pointerEvents: 'all' },
    }),
  );
  const edges = arrows.flatMap((arrow): LinkEdgeType[] => {
    const { link, from, to } = arrow;
    const route = routes.get(arrow);
    if (!route) return [];
    return [
      {
        id: `${from} ${to}`,
        type: 'link',
        source: from,
        target: to,
        data: { link, ...traceRoute(route, direction) },
        ariaLabel: formatPath(link.path),
        markerEnd: { type: MarkerType.ArrowClosed, width: 16, height: 16 },
      },
    ];
  });
  return { nodes, edges, isLarge };
}
