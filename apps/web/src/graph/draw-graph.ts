import { formatPath } from '@formwork/document';
import { MarkerType, Position } from '@xyflow/react';
import { lineCount, textWidth } from '../ui/text-width.ts';
import { captionOf, standingOf } from './describe-object.ts';
import type { LinkEdgeType } from './link-edge.tsx';
import type { ObjectNodeType } from './object-node.tsx';
import type { GraphLink, GraphObject, ReferenceGraph } from './reference-graph.ts';
import { shelveGroups } from './shelve-groups.ts';
import { traceRoute } from './trace-route.ts';

/** These follow `.node` in the style sheet. */
const BOX = { padding: 24, icon: 30, leastWidth: 84, mostNameWidth: 190, height: 48, lineHeight: 17 };
/** Beyond this many objects, only what is in view is drawn, and a map shows the rest. */
const MOST_IN_ONE_VIEW = 24;
const ARROWS_TO_ONE_BOX = 6;

export interface Drawing {
  readonly nodes: ObjectNodeType[];
  readonly edges: LinkEdgeType[];
  /** The ids of the boxes that arrows join, a list for each group, the largest first. */
  readonly groups: readonly (readonly string[])[];
  readonly isLarge: boolean;
}

interface Arrow {
  readonly link: GraphLink;
  /** The box of the object that the link names. */
  readonly other: string;
  readonly from: string;
  readonly to: string;
}

/**
 * An object that many name, such as the one issuer of every Certificate, gets a box for each few of them.
 * With a single box they would form one long column, most of it a screen or more from where its arrows end.
 */
function spreadArrows(links: readonly GraphLink[], isLarge: boolean): Arrow[] {
  const counts = new Map<string, number>();
  return links.map((link) => {
    const { ownerId, otherId, isInbound } = link;
    const before = counts.get(otherId) ?? 0;
    counts.set(otherId, before + 1);
    const copy = isLarge ? Math.floor(before / ARROWS_TO_ONE_BOX) : 0;
    const other = copy ? `${otherId} copy ${copy}` : otherId;
    return isInbound ? { link, other, from: other, to: ownerId } : { link, other, from: ownerId, to: other };
  });
}

/** Room for the whole name, on several lines if it is long, and for the longest caption that the box can get. */
function sizeOf(object: GraphObject, showsNamespace: boolean): { width: number; height: number } {
  const widthOf = (text: string): number => textWidth(text, 500, 13);
  const caption = textWidth(captionOf(object, standingOf(object, 'unknown'), showsNamespace), 400, 11);
  const inner = Math.max(caption, Math.min(widthOf(object.name), BOX.mostNameWidth));
  const lines = lineCount(object.name, inner, widthOf);
  const around = BOX.padding + (object.group === undefined ? 0 : BOX.icon);
  return { width: Math.max(BOX.leastWidth, inner + around), height: BOX.height + (lines - 1) * BOX.lineHeight };
}

/** Arrows run left to right, as traffic does. */
export function drawGraph({ objects, links }: ReferenceGraph): Drawing {
  const isLarge = objects.length > MOST_IN_ONE_VIEW;
  const arrows = spreadArrows(links, isLarge);
  const objectOf = new Map(objects.map((object) => [object.id, object]));
  const repeated = new Set<string>();
  for (const { link, other } of arrows) {
    const object = objectOf.get(link.otherId);
    if (!object || other === link.otherId) continue;
    objectOf.set(other, object);
    repeated.add(object.id);
  }
  const showsNamespace = new Set(objects.flatMap(({ namespace }) => namespace ?? [])).size > 1;
  const boxes = [...objectOf].map(([id, object]) => ({ id, object, ...sizeOf(object, showsNamespace) }));
  const { corners, routes, groups } = shelveGroups(boxes, arrows);

  const nodes = boxes.map(
    ({ id, object, width, height }): ObjectNodeType => ({
      id,
      type: 'object',
      data: { object, showsNamespace, isRepeated: repeated.has(object.id) },
      position: corners.get(id) ?? { x: 0, y: 0 },
      width,
      height,
      // Given beforehand, or the library mounts every box once to measure them. Arrows follow their own routes.
      measured: { width, height },
      handles: [
        { type: 'target', position: Position.Left, x: 0, y: 0 },
        { type: 'source', position: Position.Right, x: 0, y: 0, width, height },
      ],
      style: { pointerEvents: 'all' },
    }),
  );
  const edges = arrows.flatMap((arrow): LinkEdgeType[] => {
    const { link, from, to } = arrow;
    const route = routes.get(arrow);
    if (!route) return [];
    const owner = objectOf.get(link.ownerId);
    return [
      {
        id: `${from} ${to}`,
        type: 'link',
        source: from,
        target: to,
        data: { link, field: owner?.state === 'generated' ? owner.field : link, path: traceRoute(route, 'LR').path },
        ariaLabel: formatPath(link.path),
        markerEnd: { type: MarkerType.ArrowClosed, width: 16, height: 16 },
      },
    ];
  });
  return { nodes, edges, groups, isLarge };
}
