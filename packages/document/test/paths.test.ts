import { expect, test } from 'vitest';
import { fromPointer, pointerKeys, toPointer } from '../src/paths.ts';

test('a pointer leads back to its path, with indexes only where the value has a list', () => {
  const root = { 'a/b': [{ '~1': { 0: true } }] };
  const path = ['a/b', 0, '~1', '0'];
  expect(fromPointer(toPointer(path), root)).toEqual(path);
  expect(fromPointer('/a~1b/-', root)).toEqual(['a/b', 1]);
});

test.each([
  ['', []],
  ['#', []],
  ['#/a//b', ['a', '', 'b']],
])('the keys of "%s"', (pointer, keys) => {
  expect(pointerKeys(pointer)).toEqual(keys);
});
