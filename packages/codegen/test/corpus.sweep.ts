import { readdirSync } from 'node:fs';
import { isList, isMap, parseFile, toJson } from '@formwork/document';
import { packs } from '@formwork/packs';
import { identify } from '@formwork/schemas';
import { secretPaths } from '@formwork/schemas/fields';
import { expect, test } from 'vitest';
import { corpusPath, readCorpus } from '../../packs/test/all-packs/support/corpus.ts';
import { exportCode } from '../src/export-code.ts';
import { RUNNERS } from './support/run-code.ts';

const examples = readCorpus('native.jsonl')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));
const texts = [
  ...readdirSync(corpusPath('manifests')).map((name) => readCorpus('manifests', name)),
  ...examples.flatMap(({ change, accepted, object }) => (accepted && !change ? JSON.stringify(object) : [])),
];
const sources = texts.flatMap((text) => {
  const file = parseFile(text);
  return file.documents.flatMap(({ content: { value } }, index) =>
    identify(value)?.name ? { label: '', file, index, value } : [],
  );
});

const QUANTITY = /\/((limits|requests|hard|capacity)\/.*|target\/(averageValue|value))$/;

/** What is documented to differ: Secret values, null fields and an empty status, and a quantity's quotes. */
function comparable(object, language) {
  const secrets = new Set(secretPaths(object, packs).map((path) => path.join('/')));
  const isPulumi = language.startsWith('pulumi');
  const clean = (value, path) => {
    if (secrets.has(path.join('/'))) return 'secret';
    if (isList(value)) return value.map((item, i) => clean(item, [...path, i]));
    if (!isMap(value)) return isPulumi && QUANTITY.test(path.join('/')) ? String(value) : value;
    const kept = Object.entries(value).filter(([key, child]) =>
      key === 'tanka.dev/namespaced'
        ? false
        : !isPulumi ||
          (child !== null &&
            !(path.length === 0 && key === 'status' && !/:[^{]/.test(toJson(child).replace(/\s/g, '')))),
    );
    const entries = kept
      .map(([key, child]) => [key, clean(child, [...path, key])])
      .sort(([a], [b]) => (a < b ? -1 : 1));
    return Object.fromEntries(entries.filter(([key, child]) => key !== 'annotations' || toJson(child) !== '{}'));
  };
  return toJson(clean(object, []));
}

/** A folder in which `jb install` has put the real cert-manager and Crossplane libraries. */
const libraries = process.env.FORMWORK_JSONNET_VENDOR;
const runners = { ...RUNNERS, ...(libraries && { 'jsonnet-libs': (code) => RUNNERS.jsonnet(code, libraries) }) };

test.each(Object.keys(runners))(`%s gives back the ${sources.length} objects of the corpus`, async (language) => {
  const { code, refusal } = await exportCode(sources, language, packs);
  expect(refusal).toBeUndefined();
  const made = (await runners[language](code)).map(({ object }) => comparable(object, language));
  expect(made.sort()).toEqual(sources.map(({ value }) => comparable(value, language)).sort());
});
