import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseFile } from '@formwork/document';
import { definitionsFromCrd } from '@formwork/schemas';
import { expect, test } from 'vitest';
import { checkEveryField } from './every-field.ts';

const folder = join(process.env.FORMWORK_CORPUS, 'crds');

test('every field of every CRD has a control and is drawn, with the YAML editor only for open values', () => {
  const definitions = readdirSync(folder, { recursive: true })
    .filter((name) => name.endsWith('.yaml'))
    .flatMap((name) => parseFile(readFileSync(join(folder, name), 'utf8')).documents)
    .flatMap(({ content }) => definitionsFromCrd(content.value, 'flag', 'corpus'));
  const results = definitions.map(checkEveryField);
  const misses = results.flatMap((result) => result.misses);
  console.log(
    `${definitions.length} kinds, ${results.reduce((sum, { count }) => sum + count, 0)} fields, ${misses.length} misses`,
  );
  expect(definitions.length).toBeGreaterThan(0);
  expect(misses.slice(0, 20)).toEqual([]);
});
