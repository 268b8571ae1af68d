import { parseFile } from '@formwork/document';
import { matchPattern } from '@formwork/schemas/fields';
import { expect, test } from 'vitest';
import { templates } from '../../src/templates.ts';
import { findingsOfText } from '../all-packs/support/inspect.ts';
import { gatewayApiDefinitions } from './gateway-api.ts';

const asking = templates.filter(({ asks }) => asks);
const leavesOf = (yaml) =>
  parseFile(yaml).documents.flatMap(({ content }) =>
    matchPattern(content.value, '**').filter(({ value }) => typeof value !== 'object'),
  );
const answering = (text) => ({
  name: text,
  image: text,
  host: text,
  className: text,
  schedule: text,
  folder: text,
  port: '81',
});

test.each(asking)('$id keeps any text one string, wherever it writes it', ({ asks: { write } }) => {
  const plain = leavesOf(write(answering('MARK')).yaml);
  for (const text of [
    'no',
    '1e3',
    'null',
    '*a',
    'a: b # c',
    '"\'',
    'a\n---\nkind: Secret',
    '{{ a }}',
    '- a',
    'a\u2028b',
  ]) {
    const wanted = plain.map(({ path, value }) => ({ path, value: value.replace?.('MARK', () => text) ?? value }));
    expect(leavesOf(write(answering(text)).yaml)).toMatchObject(wanted);
  }
});

test.each(asking)('$id is whole, with the longest name that it takes', async ({ asks: { questions, write } }) => {
  const examples = Object.fromEntries(questions.map(({ id, initial, example }) => [id, initial ?? example ?? 'own']));
  const answers = { ...examples, name: 'a'.repeat(52) };
  expect(questions.flatMap(({ id, check }) => check(answers[id], answers) ?? [])).toEqual([]);
  const findings = await findingsOfText(write(answers).yaml, undefined, gatewayApiDefinitions);
  expect(findings.filter(({ absent }) => absent?.target.kind !== 'IngressClass')).toEqual([]);
});

const questions = asking.flatMap(({ asks }) => asks.questions);

test.each([
  ['name', ['no', 'a-1'], ['Shop', '1a', 'a-', 'a.b', 'a'.repeat(53)]],
  [
    'image',
    ['nginx', 'localhost:5000/a/b_c:V1.2', `a@sha256:${'0'.repeat(64)}`],
    ['Nginx', 'a b', 'https://a/b', 'a:'],
  ],
  ['port', ['1', '65535'], ['0', '65536', '8e1', 'http']],
  ['host', ['a.example.com'], ['https://a.example.com', '*.example.com', '10.0.0.1', 'localhost', 'a..com']],
  ['schedule', ['*/5 * * * *', '@daily'], ['* * * *', '61 * * * *', 'TZ=UTC * * * * *']],
])('the question for the %s', (id, good, bad) => {
  const { check } = questions.find((each) => each.id === id);
  expect([...good, ...bad].filter((text) => check(text, {}))).toEqual(bad);
});
