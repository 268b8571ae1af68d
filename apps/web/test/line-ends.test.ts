import fc from 'fast-check';
import { expect, test } from 'vitest';
import { applyShownChanges, toShown } from '../src/editor/line-ends.ts';

const pieces = (...choices) => fc.array(fc.constantFrom(...choices)).map((parts) => parts.join(''));

test('an edit in the editor changes the file in the same way, and keeps the line ends outside it', () => {
  fc.assert(
    fc.property(
      pieces('a', 'é', '\n', '\r\n'),
      pieces('b', '\n', '\r\n'),
      pieces('c', '\n', '\r\n'),
      pieces('x', '\n'),
      (head, old, tail, text) => {
        const change = { rangeOffset: toShown(head).length, rangeLength: toShown(old).length, text };
        const result = applyShownChanges(head + old + tail, [change]);
        expect(toShown(result)).toBe(toShown(head) + text + toShown(tail));
        expect(result.startsWith(head) && result.endsWith(tail)).toBe(true);
      },
    ),
    { seed: 1 },
  );
});

test('new lines end as the file does, with several cursors too', () => {
  const changes = [
    { rangeOffset: 3, rangeLength: 0, text: '\n2' },
    { rangeOffset: 1, rangeLength: 0, text: '\n1' },
  ];
  expect(applyShownChanges('a\r\nb\r\n', changes)).toBe('a\r\n1\r\nb\r\n2\r\n');
});
