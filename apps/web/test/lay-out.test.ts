import fc from 'fast-check';
import { expect, test } from 'vitest';
import { layOut } from '../src/graph/lay-out.ts';

const size = fc.record({ width: fc.integer({ min: 110, max: 340 }), height: fc.integer({ min: 38, max: 110 }) });
const end = fc.nat(6).map(String);

test('no arrow runs behind a box or out of the picture', () => {
  const sizes = fc.array(size, { minLength: 7, maxLength: 7 });
  const links = fc.array(fc.record({ from: end, to: end }), { maxLength: 12 });
  fc.assert(
    fc.property(sizes, links, fc.constantFrom('LR', 'TB'), (sizes, links, direction) => {
      const boxes = sizes.map((box, i) => ({ ...box, id: String(i) }));
      const { corners, routes, width, height } = layOut(boxes, links, direction, 40);
      expect(routes.size).toBe(links.filter(({ from, to }) => from !== to).length);
      // A stretch, straight or curved, stays within the rectangle that its ends span.
      const stretches = [...routes.values()].flatMap((route) => route.slice(1).map((b, i) => [route[i], b]));
      const overlaps = (a, b, start, length) => Math.max(a, b) > start + 0.5 && Math.min(a, b) < start + length - 0.5;
      const hidden = stretches.filter(([a, b]) =>
        boxes.some(
          (box) =>
            overlaps(a.x, b.x, corners.get(box.id).x, box.width) &&
            overlaps(a.y, b.y, corners.get(box.id).y, box.height),
        ),
      );
      expect(hidden).toEqual([]);
      expect(stretches.flat().filter(({ x, y }) => x < 0 || y < 0 || x > width || y > height)).toEqual([]);
    }),
    { seed: 1, numRuns: 60 },
  );
});
