import { fromBase64, toBase64 } from '@formwork/schemas';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readIntOrString, readNumber } from '../../src/form/controls/read-number.ts';
import { readPastedList, readPastedPairs } from '../../src/form/controls/read-pasted.ts';
import { asEditableText } from '../../src/form/shapes/editable-text.ts';

const seeded = { seed: 1, numRuns: 300 };

test('any integer reads back exactly, and any text as an int-or-string reads back as typed', () => {
  fc.assert(
    fc.property(fc.bigInt(), (integer) => String(readNumber(String(integer))) === String(integer)),
    seeded,
  );
  const typed = fc.string({ unit: fc.constantFrom(...'0019-+.e%') });
  fc.assert(
    fc.property(typed, (text) => String(readIntOrString(text)) === text),
    seeded,
  );
});

test.each(['-', '1e', '.', '1e999', '0x1f', '1,5', 'Infinity'])('%s is not a number yet', (text) => {
  expect(readNumber(text)).toBeUndefined();
});

test('a leading zero is octal only in a file mode', () => {
  expect([readNumber('0640'), readNumber('0640', { octal: true })]).toEqual([640, 416]);
});

test('bytes are offered as text only when that text gives the same bytes back', () => {
  const bytes = fc.oneof(
    fc.uint8Array(),
    fc.string({ unit: fc.constantFrom(...'aé\r\n\ufeff') }).map((text) => new TextEncoder().encode(text)),
  );
  const survives = (original) => {
    expect(fromBase64(toBase64(original))).toEqual(original);
    const text = asEditableText(original);
    if (text !== undefined) expect(new TextEncoder().encode(text)).toEqual(original);
  };
  fc.assert(fc.property(bytes, survives), seeded);
  expect(asEditableText(fromBase64('//4AgQ=='))).toBeUndefined();
  expect(asEditableText(fromBase64('YQ0KYg=='))).toBe('a\r\nb');
});

test.each([
  ['a\r\nb\r\n', ['a', 'b']],
  ['a, b,c', ['a', 'b', 'c']],
  ['- a\n- "*.b"', ['a', '*.b']],
  ['["a", "b, c"]', ['a', 'b, c']],
  ['--zones=a,b', ['--zones=a,b']],
  ['Acme, Inc. Ltd', ['Acme, Inc. Ltd']],
])('pasting %j gives its items', (text, items) => {
  expect(readPastedList(text)).toEqual(items);
});

test('pasted lines are entries only when all of them are', () => {
  expect(readPastedPairs('# env\nA=b=c\naws:region: "eu"')).toEqual([
    ['A', 'b=c'],
    ['aws:region', 'eu'],
  ]);
  expect(readPastedPairs('example.com/team')).toEqual([]);
  const word = fc.stringMatching(/^[a-z][a-z./]*$/);
  const readsBack = (pairs) => {
    expect(readPastedPairs(pairs.map((pair) => pair.join('=')).join('\n'))).toEqual(pairs);
  };
  fc.assert(fc.property(fc.array(fc.tuple(word, word)), readsBack), seeded);
});
