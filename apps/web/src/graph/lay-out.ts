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

export type Direction = 'LR' | 'TB';

/** Straight and curved stretches by turns: straight across each rank, and curved in the gap to the next. */
export type Route = readonly Point[];

export interface Layout {
  /** Each box's top left corner. */
  readonly corners: ReadonlyMap<string, Point>;
  readonly routes: ReadonlyMap<Link, Route>;
  readonly direction: Direction;
  readonly width: number;
  readonly height: number;
}

export function moved(layout: Layout, by: Point): Layout {
  const move = ({ x, y }: Point): Point => ({ x: x + by.x, y: y + by.y });
  return {
    ...layout,
    corners: new Map([...layout.corners].map(([id, corner]) => [id, move(corner)])),
    routes: new Map([...layout.routes].map(([link, route]) => [link, route.map(move)])),
  };
}

/** Ranks boxes along their links. A link that skips a rank gets a lane between that rank's boxes. */
export function layOut(boxes: readonly Box[], links: readonly Link[], direction: Direction, rankGap: number): Layout {
  const graph = new dagre.graphlib.Graph().setGraph({ rankdir: direction, nodesep: 16, ranksep: rankGap });
  // Ids are users' text, which the library would use as object keys.
  const keys = new Map(boxes.map(({ id }, place) => [id, `n${place}`]));
  const keyOf = (id: string): string => keys.get(id) ?? '';
  const drawable = links.filter(({ from, to }) => keys.has(from) && keys.has(to) && from !== to);
  for (const { id, width, height } of boxes) graph.setNode(keyOf(id), { width, height });
  for (const { from, to } of drawable) graph.setEdge(keyOf(from), keyOf(to), {});
  dagre.layout(graph);

  const centred = (id: string): Box & Point => ({ x: 0, y: 0, ...graph.node(keyOf(id)), id });
  const placed = boxes.map(({ id }) => centred(id));
  const [axis, size] = direction === 'LR' ? (['x', 'width'] as const) : (['y', 'height'] as const);
  const rankOf = (point: Point): number => Math.round(point[axis]);
  const depths = new Map<number, number>();
  for (const box of placed) depths.set(rankOf(box), Math.max(box[size], depths.get(rankOf(box)) ?? 0));

  const routeOf = ({ from, to }: Link): Route => {
    const [start, end] = [centred(from), centred(to)];
    const bends: Point[] = graph.edge(keyOf(from), keyOf(to)).points.slice(1, -1);
    const half = Math.sign(end[axis] - start[axis]) / 2;
    const past = (point: Point, depth: number): Point => ({
      x: point.x,
      y: point.y,
      [axis]: point[axis] + half * depth,
    });
    const depth = (point: Point): number => depths.get(rankOf(point)) ?? 0;
    return [
      past(start, start[size]),
      past(start, depth(start)),
      ...bends.filter(depth).flatMap((bend) => [past(bend, -depth(bend)), past(bend, depth(bend))]),
      past(end, -depth(end)),
      past(end, -end[size]),
    ];
  };
  const routes = new Map(drawable.map((link) => [link, routeOf(link)]));
  const corner = ({ x, y, width, height }: Box & Point, side: number): Point => ({
    x: x + (side * width) / 2,
    y: y + (side * height) / 2,
  });
  const extremes = [...placed.flatMap((box) => [corner(box, -1), corner(box, 1)]), ...[...routes.values()].flat()];
  const bound = (pick: typeof Math.min, key: keyof Point): number =>
    extremes.reduce((found, point) => pick(found, point[key]), 0);
  const origin = { x: -bound(Math.min, 'x'), y: -bound(Math.min, 'y') };
  const [width, height] = [bound(Math.max, 'x') + origin.x, bound(Math.max, 'y') + origin.y];
  const corners = new Map(placed.map((box) => [box.id, corner(box, -1)]));
  return moved({ corners, routes, direction, width, height }, origin);
}
