import { expect, test } from 'vitest';
import { applyEdits, LIMITS, parseFile } from '../src/index.ts';
import { set } from './support/edits.ts';

const codesOf = (text) => parseFile(text).documents.map(({ content }) => content.problems[0]?.code);
const lines = (count, line) => Array.from({ length: count }, (_, i) => `${line(i)}\n`).join('');

test('the size of a file is counted in bytes', () => {
  const ofBytes = (bytes) => `a: 1\n#${'é'.repeat((bytes - 6) / 2)}`;
  expect(codesOf(ofBytes(LIMITS.fileBytes))).toEqual([undefined]);
  expect(codesOf(ofBytes(LIMITS.fileBytes + 2))).toEqual(['too-large']);
});

test.each([
  ['documents', (count) => lines(count, () => 'a: 1\n---\n# empty\n---')],
  ['List items', (count) => `kind: List\nitems:\n${lines(count, () => '- a: 1')}`],
  ['JSON objects', (count) => lines(count, () => '{"a": 1}')],
])('%s count up to the limit and no further', (_, make) => {
  expect(parseFile(make(LIMITS.documents)).documents).toHaveLength(LIMITS.documents);
  expect(codesOf(make(LIMITS.documents + 1))).toEqual(['too-many-documents']);
});

test.each([
  ['block', (depth) => lines(depth, (i) => `${' '.repeat(i)}a:`)],
  ['flow', (depth) => `a: ${'['.repeat(depth - 1)}1${']'.repeat(depth - 1)}`],
  ['JSON', (depth) => `${'{"a":'.repeat(depth)}1${'}'.repeat(depth)}`],
  [
    'alias',
    (depth) => `a: &a ${'['.repeat(99)}${']'.repeat(99)}\nb: ${'['.repeat(depth - 100)}*a${']'.repeat(depth - 100)}`,
  ],
])('%s nesting goes up to the limit and no further', (_, make) => {
  expect(codesOf(make(LIMITS.nesting))).toEqual([undefined]);
  expect(codesOf(make(LIMITS.nesting + 1))).toEqual(['too-deep']);
  expect(codesOf(`${make(5000)}\n---\nb: 1`)).toEqual(['too-deep', undefined]);
});

test('aliases cannot multiply a small file, in one document or across many', () => {
  const laughs = `a0: &a0 [x]\n${lines(30, (i) => `a${i + 1}: &a${i + 1} [*a${i}, *a${i}, *a${i}]`)}`;
  expect(codesOf(`${laughs}---\nb: 1`)).toEqual(['alias-expansion', undefined]);
  const megabyte = `a: &a ${'x'.repeat(20_000)}\nb: [${'*a, '.repeat(50)}]\n---\n`;
  expect(codesOf(megabyte.repeat(7))).toEqual(Array(7).fill(undefined));
  expect(codesOf(megabyte.repeat(9))).toEqual(['alias-expansion']);
});

test('a map of 100,000 keys is read and edited', () => {
  const result = applyEdits(parseFile(lines(100_000, (i) => `k${i}: ${i}`)), 0, [set(['k99999'], 'last')]);
  expect(result.file.text.endsWith('k99998: 99998\nk99999: last\n')).toBe(true);
});

test('an edit that would pass a limit is refused with that limit', () => {
  const file = parseFile('a: 1\n');
  expect(applyEdits(file, 0, [set(Array(LIMITS.nesting + 1).fill('b'), 1)]).reason).toMatch(/nested more than/);
  expect(applyEdits(file, 0, [set(['a'], 'x'.repeat(LIMITS.fileBytes))]).reason).toMatch(/larger than 32 MiB/);
});
