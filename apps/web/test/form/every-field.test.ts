import { packs } from '@formwork/packs';
import { builtInDefinitions } from '@formwork/schemas';
import { expect, test } from 'vitest';
import { checkEveryField } from './every-field.ts';

test('every field of every built-in kind has a control and is drawn', () => {
  const results = builtInDefinitions(packs).map(checkEveryField);
  expect(results.length).toBeGreaterThan(10);
  expect(results.flatMap(({ misses }) => misses)).toEqual([]);
});
