import { expect, test } from 'vitest';
import { cursorContext, locate, offsetAt, parseFile, pathAt, positionAt, sourceAt } from '../src/index.ts';

const file = parseFile(
  'a: 1\r\n---\r\nbase: &b {mode: 0640}\r\nspec:\r\n  <<: *b\r\n  list:\r\n    - x: "no" # why\r\n',
);
const textAt = (range) => file.text.slice(range.start, range.end);

test('a path leads to its key and value, or to its nearest written ancestor', () => {
  const { exact, key, value } = locate(file, 1, ['spec', 'list', 0, 'x']);
  expect([exact, textAt(key), textAt(value)]).toEqual([true, 'x', '"no"']);
  const near = locate(file, 1, ['spec', 'list', 5, 'x']);
  expect([near.exact, textAt(near.key)]).toEqual([false, 'list']);
});

test('a scalar is given as written, through a merge key too', () => {
  expect(sourceAt(file, 1, ['spec', 'mode'])).toBe('0640');
  expect(sourceAt(file, 1, ['spec'])).toBeUndefined();
});

test('an offset leads to the field of its line', () => {
  expect(pathAt(file, file.text.indexOf('why'))).toEqual({ index: 1, path: ['spec', 'list', 0, 'x'] });
  expect(pathAt(file, file.text.indexOf('  list'))).toEqual({ index: 1, path: ['spec', 'list'] });
  const list = parseFile('{"kind": "List", "items": [{"a": 1}, {"b": 2}]}');
  expect(pathAt(list, list.text.indexOf('2'))).toEqual({ index: 1, path: ['b'] });
  expect(pathAt(list, 3)).toBeUndefined();
});

test('offsets and positions convert both ways, and stop at the end of a line', () => {
  expect(positionAt(file, file.text.indexOf('0640'))).toEqual({ line: 3, column: 17 });
  expect(offsetAt(file, { line: 3, column: 17 })).toBe(file.text.indexOf('0640'));
  expect(offsetAt(file, { line: 1, column: 99 })).toBe(4);
});

function contextAt(marked) {
  const text = marked.replace('‸', '');
  const context = cursorContext(text, marked.indexOf('‸'));
  return context && { ...context, word: text.slice(context.range.start, context.range.end) };
}

test.each([
  [
    'kind: A\n---\nspec:\n  a: 1\n  se‸c\n  b: 2\nkind: "B"\n',
    { kind: 'B', path: ['spec'], at: 'key', siblings: ['a', 'b'], word: 'sec' },
  ],
  ['spec:\r\n  a:\r\n    b: 1\r\n  ‸\r\n', { path: ['spec'], at: 'key', siblings: ['a'], word: '' }],
  ['spec:\n  ‸', { path: ['spec'], at: 'key', siblings: [] }],
  ['list:\n- a: 1\n- ‸\n  b: 1', { path: ['list', 1], at: 'key', siblings: ['b'] }],
  ['list:\n- a: 1\nmode: R‸S # why', { path: ['mode'], at: 'value', word: 'RS' }],
  ['kind: List\nitems:\n- kind: A\n  spec:\n    a: ‸', { kind: 'A', path: ['spec', 'a'], at: 'value', word: '' }],
])('the cursor in %j is understood', (marked, context) => {
  expect(contextAt(marked)).toMatchObject(context);
});

test.each(['a: 1 # wh‸y', 'a: |\n  te‸xt', 'a: {b: ‸}'])('nothing is completed in %j', (marked) => {
  expect(contextAt(marked)).toBeUndefined();
});
