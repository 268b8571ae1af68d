import { type Box, type Layout, type Link, layOut, moved } from './lay-out.ts';

const GROUP_GAP = 40;
const RANK_GAP = 44;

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
export function shelveGroups(boxes: readonly Box[], links: readonly Link[]): Layout & { groups: string[][] } {
  const groups = connectedGroups(boxes, links)
    .sort((a, b) => b.boxes.length - a.boxes.length)
    .map((group) => layOut(group.boxes, group.links, 'LR', RANK_GAP));
  const area = groups.reduce((sum, { width, height }) => sum + (width + GROUP_GAP) * (height + GROUP_GAP), 0);
  const width = Math.max(Math.sqrt(area), ...groups.map((group) => group.width));
  const shelved: Layout[] = [];
  let [x, y, shelfHeight] = [0, 0, 0];
  for (const group of groups) {
    if (x + group.width > width) [x, y, shelfHeight] = [0, y + shelfHeight + GROUP_GAP, 0];
    shelved.push(moved(group, { x, y }));
    x += group.width + GROUP_GAP;
    shelfHeight = Math.max(shelfHeight, group.height);
  }
  return {
    corners: new Map(shelved.flatMap(({ corners }) => [...corners])),
    routes: new Map(shelved.flatMap(({ routes }) => [...routes])),
    groups: groups.map(({ corners }) => [...corners.keys()]),
    direction: 'LR',
    width,
    height: y + shelfHeight,
  };
}
