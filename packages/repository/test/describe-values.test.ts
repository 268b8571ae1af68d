import { parseFile } from '@formwork/document';
import { fieldAt, rootField } from '@formwork/schemas/fields';
import { expect, test } from 'vitest';
import { describeRelease, describeValues } from '../src/helm/form/index.ts';

const held = (text) => {
  const file = parseFile(text);
  return { file, index: 0, value: file.documents[0]?.content.value };
};
const opener = (files) => (name) =>
  name in files ? parseFile(typeof files[name] === 'string' ? files[name] : JSON.stringify(files[name])) : undefined;

function describe(text, files = {}) {
  const site = {
    path: [],
    schema: 'schema.json' in files ? 'schema.json' : undefined,
    ...('values.yaml' in files ? { defaults: 'values.yaml' } : { isDefaults: true }),
  };
  const root = describeValues(held(text), site, opener(files));
  return (...path) => fieldAt(root, path);
}

test.each([
  ['a comment above', '# How many\n# to run.\nsize: 1', 'How many\nto run.'],
  ['one after the value', 'size: 1 # How many', 'How many'],
  ['helm-docs', '# Section\n# -- (int) How many\n# @default -- one\nsize: 1', 'How many'],
  ["helm-docs' older style", '# size -- How many\n\nsize: 1', 'How many'],
  ['Bitnami', '## @param other Not this\n## @param size [array] How many\n##\nother: 1\nsize: 1', 'How many'],
  ['an example', '# How many.\n# e.g:\n# size:\n#   - 1\nsize: 1', 'How many.'],
  ['a link', '# How many\n# ref: https://example.com\nsize: 1', 'How many\nref: https://example.com'],
  ['a schema in comments', '# @schema\n# type: [integer]\n# @schema\n# How many\nsize: 1', 'How many'],
  ['a key that is commented out', '# The colour\n# colour: red\nsize: 1', undefined],
  ['words after such a key', '# The colour\n# colours:\n#   - dark red\n# How many\nsize: 1', 'How many'],
  ["the key above's", 'other: {}\n  # Its own words\nsize: 1', undefined],
  ['a line of text', 'script: |\n  # Runs it\nsize: 1', undefined],
  ['a comment apart', '# A section\n\nsize: 1', undefined],
  ['a value switched off', 'size: #3', undefined],
])('help from %s', (_, text, help) => {
  for (const saved of [text, `\uFEFF${text.replaceAll('\n', '\r\n')}`])
    expect(describe(saved)('size').schema.description).toBe(help);
});

test("without a schema, the values give the types, and the chart's give defaults and help", () => {
  const chart = '# Pods\npods: 1\nimage: {tag: latest}\npodLabels: {team: a}\nhosts: [{host: a}]\nopen: {}\nnone:\n';
  const at = describe('pods: 3\nhosts: [{port: 1}]\nmine: true', { 'values.yaml': chart });
  expect(at('pods').schema).toEqual({ type: 'number', default: 1, description: 'Pods' });
  expect(at('image', 'tag').schema).toEqual({ type: 'string', default: 'latest' });
  expect(at('podLabels').schema.additionalProperties).toEqual({ type: 'string' });
  expect(at('hosts', 0).schema.properties).toEqual({ host: { type: 'string' }, port: { type: 'number' } });
  expect(at('mine').schema.type).toBe('boolean');
  for (const name of ['open', 'none', 'image']) expect(at(name, 'any', 'key')).toBeDefined();
  expect(describe(chart)('pods').schema.default).toBeUndefined();
});

test('references, allOf, type lists and alternatives each give one control', () => {
  const schema = {
    additionalProperties: false,
    required: ['port', 'mode'],
    definitions: {
      'a/b': { type: 'integer', minimum: 1 },
      tree: { properties: { child: { $ref: '#/definitions/tree' } } },
    },
    properties: {
      port: { $ref: '#/definitions/a~1b', description: 'Own words' },
      mode: { oneOf: [{ const: 'a' }, { const: 'b' }] },
      level: { anyOf: [{ enum: ['low', 'high'] }, { type: 'null' }] },
      surge: { type: ['string', 'integer', 'null'] },
      either: { type: ['object', 'string'] },
      merged: { allOf: [{ $ref: 'more/x.json#/$defs/x' }, { properties: { y: { type: 'boolean' } } }] },
      store: {
        oneOf: [{ properties: { s3: {} }, required: ['s3'] }, { required: ['disk'] }],
        if: {},
        else: { properties: { disk: {} } },
      },
      named: { patternProperties: { '^x': { type: 'boolean' } }, additionalProperties: false },
      tree: { $ref: '#/definitions/tree' },
      remote: { $ref: 'https://example.com/schema.json' },
    },
  };
  const more = { $defs: { x: { properties: { x: { $ref: '#/$defs/text' } } }, text: { type: 'string' } } };
  const at = describe('either: text\ntypo: 1', {
    'schema.json': schema,
    'more/x.json': more,
    'values.yaml': 'port: 80',
  });
  expect(at().schema.required).toEqual(['mode']);
  expect(at('port').schema).toEqual({ type: 'integer', minimum: 1, description: 'Own words', default: 80 });
  expect(at('mode').hint.presets.map(({ value }) => value)).toEqual(['a', 'b']);
  expect(at('level').schema).toEqual({ type: 'string', enum: ['low', 'high'] });
  expect(at('surge').schema).toEqual({ 'x-kubernetes-int-or-string': true });
  expect(at('either').schema.type).toBe('string');
  expect(at('merged').schema.properties).toEqual({ x: { type: 'string' }, y: { type: 'boolean' } });
  expect(at('store').schema).toMatchObject({ properties: { s3: {}, disk: {} }, required: [] });
  expect(at('named', 'x1').schema.type).toBe('boolean');
  expect(at('tree', 'child', 'child', 'child')).toBeDefined();
  expect(at('remote', 'any', 0)).toBeDefined();
  expect(at('typo')).toBeUndefined();
});

test('a schema whose references multiply is cut short, and the written values keep their fields', () => {
  const level = (i) => ({ properties: { a: { $ref: `#/$defs/${i + 1}` }, b: { $ref: `#/$defs/${i + 1}` } } });
  const $defs = Object.fromEntries(Array.from({ length: 60 }, (_, i) => [i, level(i)]));
  expect(describe('a: {}\nlast: true', { 'schema.json': { $defs, $ref: '#/$defs/0' } })('last').schema.type).toBe(
    'boolean',
  );
});

test("a HelmRelease keeps its own fields around the chart's", () => {
  const release = held('spec:\n  interval: 5m\n');
  const site = { path: ['spec', 'values'], defaults: 'values.yaml' };
  const spec = { type: 'object', properties: { interval: { type: 'string' }, suspend: { type: 'boolean' } } };
  for (const schema of [{ properties: { spec } }, { 'x-kubernetes-preserve-unknown-fields': true }]) {
    const root = describeRelease(release, site, opener({ 'values.yaml': 'size: 2' }), rootField(schema));
    expect(fieldAt(root, ['spec', 'values', 'size']).schema.default).toBe(2);
    expect(fieldAt(root, ['spec', 'interval']).schema.type).toBe('string');
    expect(fieldAt(root, ['metadata', 'name']).schema.type).toBe('string');
  }
});

test('text under a name such as password is masked', () => {
  const at = describe('auth: {rootPassword: a, user: b, mountToken: true}');
  expect(['rootPassword', 'user', 'mountToken'].map((name) => at('auth', name).secret)).toEqual([true, false, false]);
});
