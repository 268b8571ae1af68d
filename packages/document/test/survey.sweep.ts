import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { decodeText } from '../src/index.ts';
import { countsOf } from './support/true-counts.ts';

test('the survey counts what reading finds in each CRD and manifest', () => {
  const documents = readdirSync(process.env.FORMWORK_CORPUS, { recursive: true })
    .filter((name) => /\.(ya?ml|json)$/.test(name))
    .flatMap((name) => countsOf(decodeText(readFileSync(join(process.env.FORMWORK_CORPUS, name)))));
  expect(documents.length).toBeGreaterThan(0);
  for (const { text, surveyed, read } of documents) expect(surveyed, text.slice(0, 300)).toEqual(read);
});
