import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { corpusPath, readCorpus } from './support/corpus.ts';
import { findingsOf } from './support/inspect.ts';

/** The examples that the API server takes but their operator would not, each with the rule and the reason. */
const FAULTY = {
  'cert-manager-20': ['cert-manager/cert-identity', 'A fragment that shows one annotation, and has no spec.'],
  'cert-manager-27': ['cert-manager/cert-identity', 'A fragment that shows one annotation, and has no spec.'],
  'crossplane-38': ['crossplane/mrd-name', 'A test of immutability, which changes the group but not the name.'],
  'crossplane-81': ['crossplane/xrd-name', 'The same test, on an XRD.'],
};

test('upstream examples that the server accepted get no operator error, apart from the faulty ones', async () => {
  const examples = readdirSync(corpusPath('verdicts'))
    .flatMap((file) => readCorpus('verdicts', file).trim().split('\n'))
    .map((line) => JSON.parse(line))
    // An upstream origin is REPOSITORY:FILE. The others are generated, written for the corpus, or another case.
    .filter(({ origin, change, accepted }) => origin?.includes(':') && !change && accepted);

  const refused = {};
  for (const { id, object } of examples) {
    const errors = (await findingsOf([object])).filter(
      ({ source, severity }) => source === 'operator' && severity === 'error',
    );
    if (errors.length > 0) refused[id] = [...new Set(errors.map(({ code }) => code))].join(' ');
  }

  expect(examples.length).toBeGreaterThan(500);
  expect(refused).toEqual(Object.fromEntries(Object.entries(FAULTY).map(([id, [code]]) => [id, code])));
});
