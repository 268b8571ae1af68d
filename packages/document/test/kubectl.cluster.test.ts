import fc from 'fast-check';
import { expect, test } from 'vitest';
import { toYaml } from '../src/index.ts';
import { values, yamlTexts } from './support/generate.ts';
import { readWithBoth } from './support/kubectl.ts';

const sample = (arbitrary, numRuns) => fc.sample(arbitrary, { seed: 20_311, numRuns });

function expectAgreement(bodies) {
  const readings = readWithBoth(bodies);
  for (const { body, ours, theirs } of readings) expect(ours, body).toEqual(theirs);
  return readings;
}

test('generated YAML is read as the real kubectl reads it', () => {
  const readings = expectAgreement(
    sample(yamlTexts({ anchors: true }), 300).map((text) => text.replace(/^# head\s+---/, '')),
  );
  expect(readings.filter(({ theirs }) => !theirs)).toEqual([]);
});

test('the real kubectl reads back what is written', () => {
  const written = sample(values, 500);
  const readings = readWithBoth(written.map((spec) => toYaml({ spec })));
  expect(readings.map(({ theirs }) => theirs?.spec)).toEqual(written);
});

test('scalars that look like numbers are read as the real kubectl reads them', () => {
  const scalars = sample(fc.string({ unit: fc.constantFrom(...'0017899_.+-exob:'), minLength: 1, maxLength: 5 }), 600);
  const long = [
    '9223372036854775807',
    '9223372036854775808',
    '-9223372036854775809',
    '0xFFFFFFFFFFFFFFFFF',
    '1e18',
    '1e999',
  ];
  expectAgreement([...scalars, ...long].flatMap((scalar) => [`v: ${scalar}\n`, `v:\n  ${scalar}: 1\n`]));
});

test('where kubectl parts from YAML 1.2, so does the reader', () => {
  const values = [
    ...[
      '[\n1,\n2\n]',
      '"a\nb"',
      '"a"#c',
      '[-, a:]',
      '[a?b]',
      '"\\/"',
      `"\\'"`,
      '"\\ud83d\\ude00"',
      'a\x7f',
      '1\n...\n[',
    ],
    ...['\n\t\n  a: 1', 'a\n \t\nw: 1', '\n-\ta', '|\n  \ta', '|2\n  \ta', '&a.b 1', '&a b: c', '{a\n: 1}', '.nan'],
    ...['"a \\\n\n \n  b\\\\\n\n c\\\n d"', '{<<: {9000: a, y: a}, 9000: b, on: b}'],
    ...['{~: 1}', '{<<: 1}', '!!int a', '[!!binary aGk=, !other 1, !!float 1, !!int "2", ! 3]'],
  ];
  expectAgreement(values.map((value) => `v: ${value}\n`));
});
