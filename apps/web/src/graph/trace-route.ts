import type { Direction, Point, Route } from './lay-out.ts';

/** A route as an SVG path, with a place for its label in the last gap that it crosses. */
export function traceRoute(route: Route, direction: Direction): { path: string; label: Point } {
  let path = '';
  let label = { x: 0, y: 0 };
  for (const [index, b] of route.entries()) {
    const a = route[index - 1];
    if (!a) path = `M${b.x},${b.y}`;
    else if (index % 2 === 0) {
      label = { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 };
      const handles =
        direction === 'LR' ? `${label.x},${a.y} ${label.x},${b.y}` : `${a.x},${label.y} ${b.x},${label.y}`;
      path += ` C${handles} ${b.x},${b.y}`;
    } else if (a.x !== b.x || a.y !== b.y) path += ` L${b.x},${b.y}`;
  }
  return { path, label };
}
