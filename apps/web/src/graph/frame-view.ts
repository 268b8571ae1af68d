import type { Rect, Viewport } from '@xyflow/react';
import type { Drawing } from './draw-graph.ts';

export interface Room {
  readonly width: number;
  readonly height: number;
}

/** Below this, names are too small to read. */
const LEAST_ZOOM = 0.85;
const MARGIN = { x: 16, y: 40 };

export function boundsOf({ nodes }: Drawing, ids: readonly string[]): Rect {
  const wanted = new Set(ids);
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { position, width = 0, height = 0 } of nodes.filter(({ id }) => wanted.has(id))) {
    [left, top] = [Math.min(left, position.x), Math.min(top, position.y)];
    [right, bottom] = [Math.max(right, position.x + width), Math.max(bottom, position.y + height)];
  }
  return { x: left, y: top, width: right - left, height: bottom - top };
}

function fittingZoom({ width, height }: Rect, room: Room): number {
  return Math.min(1, (room.width - 2 * MARGIN.x) / width, (room.height - 2 * MARGIN.y) / height);
}

/** Centres the bounds. Where they do not fit legibly, it keeps the focus in view and as much of them as it can. */
function frame(bounds: Rect, focus: Rect, room: Room): Viewport {
  const zoom = Math.max(LEAST_ZOOM, fittingZoom(bounds, room));
  const offset = (axis: 'x' | 'y', size: 'width' | 'height'): number => {
    const spare = Math.max(0, bounds[size] - (room[size] - 2 * MARGIN[axis]) / zoom) / 2;
    const middle = bounds[axis] + bounds[size] / 2;
    const centre = Math.min(middle + spare, Math.max(middle - spare, focus[axis] + focus[size] / 2));
    return room[size] / 2 - centre * zoom;
  };
  return { x: offset('x', 'width'), y: offset('y', 'height'), zoom };
}

/** The whole picture where it is legible, and otherwise the group of one box. */
export function frameGroup(drawing: Drawing, id: string, room: Room): Viewport {
  const whole = boundsOf(drawing, drawing.groups.flat());
  const group = drawing.groups.find((ids) => ids.includes(id)) ?? [id];
  return frame(
    fittingZoom(whole, room) >= LEAST_ZOOM ? whole : boundsOf(drawing, group),
    boundsOf(drawing, [id]),
    room,
  );
}

/** The selected box if it has arrows. Otherwise the first that has: of its neighbours in the file, or of all. */
export function openingBox({ groups }: Drawing, selected: string, neighbours: readonly string[]): string | undefined {
  const joined = new Set(groups.filter((ids) => ids.length > 1).flat());
  const drawn = groups.flat();
  return (
    [selected, ...neighbours, ...drawn].find((id) => joined.has(id)) ?? drawn.find((id) => id === selected) ?? drawn[0]
  );
}

export function isInView({ x, y, width, height }: Rect, view: Viewport, room: Room): boolean {
  const [left, top] = [x * view.zoom + view.x, y * view.zoom + view.y];
  return left >= 0 && top >= 0 && left + width * view.zoom <= room.width && top + height * view.zoom <= room.height;
}
