import { toPointer } from '@formwork/document';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { hintedValues, matchPattern } from '../../src/fields/index.ts';

const pointersOf = (found) => found.map(({ path }) => toPointer(path));

test.each([
  ['', ['']],
  ['list.*.name', ['/list/0/name', '/list/1/name']],
  ['list.1', ['/list/1']],
  ['**.name', ['/name', '/list/0/name', '/list/1/name']],
  ['a\\.b', ['/a.b']],
  ['\\*', ['/*']],
  ['missing.*', []],
])('the pattern %j matches %j', (pattern, pointers) => {
  const object = { name: 'n', list: [{ name: 'a' }, { name: 'b' }], 'a.b': 1, '*': 2 };
  expect(pointersOf(matchPattern(object, pattern))).toEqual(pointers);
});

test('a pattern matches the same values for a rule as for a hint', () => {
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 4 },
      fc.constantFrom(null, 1),
      fc.array(tie('value'), { maxLength: 3 }),
      fc.dictionary(fc.constantFrom('a', '0', 'a.b'), tie('value'), { noNullPrototype: true }),
    ),
  }));
  const pattern = fc.array(fc.constantFrom('a', '0', 'a\\.b', '*', '**'), { maxLength: 4 }).map((s) => s.join('.'));
  const agree = (object, written) => {
    const hinted = hintedValues(object, { [written]: {} });
    expect(pointersOf(matchPattern(object, written)).sort()).toEqual(pointersOf(hinted).sort());
  };
  fc.assert(fc.property(value, pattern, agree), { seed: 1, numRuns: 300 });
});
