import dagre from '@dagrejs/dagre';

export interface Box {
  readonly id: string;
  readonly width: number;
  readonly height: number;
}

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Link {
  readonly from: string;
  readonly to: string;
}

export interface Layout {
  /** Each box's top left corner. */
  readonly corners: ReadonlyMap<string, Point>;
  readonly width: number;
  readonly height: number;
}

const GROUP_GAP = 32;

/** Ranks boxes along their links. */
export function layOut(boxes: readonly Box[], links: readonly Link[], direction: 'LR' | 'TB', rankGap: number): Layout {
  const graph = new dagre.graphlib.Graph().setGraph({ rankdir: direction, nodesep: 16, ranksep: rankGap });
  // Ids are users' text, which the library would use as object keys.
  const keys = new Map(boxes.map(({ id }, place) => [id, `n${place}`]));
  for (const { id, width, height } of boxes) graph.setNode(keys.get(id) ?? '', { width, height });
  for (const { from, to } of links) {
    const [start, end] = [keys.get(from), keys.get(to)];
    if (start && end && start !== end) graph.setEdge(start, end, {});
  }
  dagre.layout(graph);
  const corners = new Map<string, Point>();
  let [width, height] = [0, 0];
  for (const box of boxes) {
    const { x = 0, y = 0 } = graph.node(keys.get(box.id) ?? '');
    corners.set(box.id, { x: x - box.width / 2, y: y - box.height / 2 });
    width = Math.max(width, x + box.width / 2);
    height = Math.max(height, y + box.height / 2);
  }
  return { corners, width, height };
}

function connectedGroups(boxes: readonly Box[], links: readonly Link[]): { boxes: Box[]; links: Link[] }[] {
  const groupOf = new Map(boxes.map((box) => [box.id, { boxes: [box], links: [] as Link[] }]));
  for (const link of links) {
    const [a, b] = [groupOf.get(link.from), groupOf.get(link.to)];
    if (!a || !b) continue;
    const [kept, joined] = a.boxes.length >= b.boxes.length ? [a, b] : [b, a];
    kept.links.push(link);
    if (kept === joined) continue;
    kept.links.push(...joined.links);
    kept.boxes.push(...joined.boxes);
    for (const { id } of joined.boxes) groupOf.set(id, kept);
  }
  return [...new Set(groupOf.values())];
}

/** Lays out each connected group alone and shelves the groups in rows, so that many objects make no endless strip. */
export function layOutInGroups(
  boxes: readonly Box[],
  links: readonly Link[],
  rankGap: number,
): ReadonlyMap<string, Point> {
  const groups = connectedGroups(boxes, links)
    .sort((a, b) => b.boxes.length - a.boxes.length)
    .map((group) => layOut(group.boxes, group.links, 'LR', rankGap));
  const area = groups.reduce((sum, { width, height }) => sum + (width + GROUP_GAP) * (height + GROUP_GAP), 0);
  const shelfWidth = Math.max(Math.sqrt(area), ...groups.map(({ width }) => width));
  const corners = new Map<string, Point>();
  let [x, y, shelfHeight] = [0, 0, 0];
  for (const group of groups) {
    if (x + group.width > shelfWidth) [x, y, shelfHeight] = [0, y + shelfHeight + GROUP_GAP, 0];
    for (const [id, corner] of group.corners) corners.set(id, { x: x + corner.x, y: y + corner.y });
    x += group.width + GROUP_GAP;
    shelfHeight = Math.max(shelfHeight, group.height);
  }
  return corners;
}
