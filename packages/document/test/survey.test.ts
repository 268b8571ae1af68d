import fc from 'fast-check';
import { expect, test } from 'vitest';
import { LIMITS, parseFile, toJson, toYaml } from '../src/index.ts';
import { WORTH_SURVEYING } from '../src/read/survey/survey-chunks.ts';
import { surveyYaml } from '../src/read/survey/survey-yaml.ts';
import { values, yamlTexts } from './support/generate.ts';
import { countsOf } from './support/true-counts.ts';

const runs = (numRuns) => ({ seed: 20_311, numRuns });
const lines = (count, line) => Array.from({ length: count }, (_, i) => `${line(i)}\n`).join('');

test('counts what reading finds, however the text is written', () => {
  const texts = fc.oneof(
    yamlTexts({ anchors: false }),
    values.map((value) => toYaml({ value })),
    values.map((value) => toJson({ value })),
  );
  fc.assert(
    fc.property(texts, (file) => {
      for (const { text, surveyed, read } of countsOf(file)) expect(surveyed, text).toEqual(read);
    }),
    runs(600),
  );
});

test('never counts aliases for more than they add', () => {
  let [surveyedInAll, readInAll] = [0, 0];
  fc.assert(
    fc.property(yamlTexts({ anchors: true }), (file) => {
      for (const { text, surveyed, read } of countsOf(file)) {
        expect(surveyed.nodes, text).toBe(read.nodes);
        expect(surveyed.expansion, text).toBeLessThanOrEqual(read.expansion);
        surveyedInAll += surveyed.expansion;
        readInAll += read.expansion;
      }
    }),
    runs(400),
  );
  expect(surveyedInAll / readInAll).toBeGreaterThan(0.9);
});

test('never counts too much in any text that can be read', () => {
  const marks = ['a', 'b: ', ': ', ':', '- ', '? ', '[', ']', '{', '}', ', ', '"', "'", '\\', ' #', '|', '>-', '!t '];
  const piece = fc.constantFrom(...marks, '\n', '\n ', '\n  ', '\r\n', ' ', 'long-word', '&x ', '*x');
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 12, size: 'max' }), (pieces) => {
      for (const { text, surveyed, read } of countsOf(`k: ${pieces.join('')}\n`)) {
        for (const count of Object.keys(read)) expect(surveyed[count], text).toBeLessThanOrEqual(read[count]);
      }
    }),
    runs(Number(process.env.FORMWORK_CASES ?? 5000)),
  );
});

test.each([
  ['as kubectl writes it', 'items:\n- a: [1, 2]\n- kind: Secret\nkind: List\n', 2],
  ['in JSON', '{"kind": "IssuerList", "items": [{}, {"items": [1]}, {}]}', 3],
  ['of another kind', 'kind: Menu\nitems: [1, 2]\nspec: {kind: List}\n', undefined],
])('counts the items of a List, %s', (_, text, items) => {
  expect(surveyYaml(text).items).toBe(items);
});

// The parser would stop at the stray bracket, so only the survey can name the limit behind it.
const large = `a: ]\n# ${'x'.repeat(WORTH_SURVEYING)}\n`;

test.each([
  ['too-deep', `b: ${'['.repeat(LIMITS.nesting)}`],
  ['too-large', `b: [${'{},'.repeat(LIMITS.nodes / 2)}]`],
  ['alias-expansion', `b0: &b0 [x]\n${lines(30, (i) => `b${i + 1}: &b${i + 1}\n- *b${i}\n- *b${i}`)}`],
])('a large document is refused as %s without being parsed, and the next is read', (code, fault) => {
  const { documents } = parseFile(`${large}${fault}\n---\nc: 1\n`);
  expect(documents.map(({ content }) => content.problems[0]?.code)).toEqual([code, undefined]);
});

test('a large file of Lists is refused for its documents without being parsed', () => {
  const list = `${large}kind: List\nitems:\n${lines(LIMITS.documents / 2 + 1, () => '- {}')}---\n`;
  expect(parseFile(list.repeat(2)).documents[0].content.problems[0].code).toBe('too-many-documents');
});
