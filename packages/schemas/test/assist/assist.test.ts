import { expect, test } from 'vitest';
import { completeAt, hoverAt } from '../../src/assist/index.ts';
import { createCatalog } from '../../src/index.ts';

const object = (properties, more = {}) => ({ type: 'object', properties, ...more });
const text = { type: 'string' };
const define = (group, kind, spec) => ({ group, version: 'v1', kind, source: 'flag', schema: object({ spec }) });
const properties = {
  mode: { ...text, enum: ['fast', 'no'], default: 'fast', description: 'How it runs.' },
  hosts: { type: 'array', items: text },
  tls: object({ strict: { type: 'boolean' } }),
  ttl: text,
  uid: text,
  inner: { type: 'object', 'x-kubernetes-embedded-resource': true },
};
const kinds = [
  define('a.example', 'Widget', object(properties, { required: ['mode'] })),
  define('b.example', 'Gadget', object({ colour: text })),
];
const hints = {
  spec: { common: ['ttl'] },
  'spec.ttl': { presets: [{ label: 'A day', value: '24h' }], deprecated: 'Use expiry.', help: 'Its lifetime.' },
  'spec.uid': { serverOwned: true },
};
const packs = [{ guides: [{ group: 'a.example', kind: 'Widget', hints }] }];
const context = { catalog: createCatalog(kinds), packs, kinds: () => kinds };
const widget = (spec) => `apiVersion: a.example/v1\nkind: Widget\nspec:\n${spec}\n`;

/** Calls `assist` with the cursor at the `|`. */
const at = (assist, yaml, more = {}) => assist(yaml.replace('|', ''), yaml.indexOf('|'), { ...context, ...more });
const offered = (yaml, more = {}) => at(completeAt, yaml, more).completions.map((completion) => completion.text);

test('offers the keys that are missing and writable, required and common ones first', () => {
  const { completions } = at(completeAt, widget('  inner: {}\n  |'));
  expect(completions.toSorted((a, b) => a.sortText.localeCompare(b.sortText))).toMatchObject([
    { text: 'mode: ', detail: 'string, required', documentation: 'How it runs.', leadsToValues: true },
    { text: 'ttl: ', leadsToValues: true },
    { text: 'hosts:\n    - ', detail: 'list of string', leadsToValues: false },
    { text: 'tls:\n    ' },
  ]);
});

test('replaces the half-typed key alone, and adds no second colon', () => {
  const yaml = widget('  mo|d: fast');
  const { start, end } = at(completeAt, yaml).range;
  expect(yaml.replace('|', '').slice(start, end)).toBe('mod');
  expect(offered(yaml)).toContain('mode');
  expect(offered(widget('  mo| # why'))).toContain('mode: ');
});

test.each([
  ['an enum, quoted where YAML would misread it', widget('  mode: |'), ['fast', '"no"']],
  ['a boolean', widget('  tls:\n    strict: |'), ['true', 'false']],
  ["a pack's presets", widget('  ttl: |'), ['24h']],
  ['the kinds of an API version', 'apiVersion: b.example/v1\nkind: |', ['Gadget']],
  ['the API versions of a kind', 'apiVersion: |\nkind: Widget', ['a.example/v1']],
  ['nothing for a kind with no schema', 'apiVersion: c.example/v1\nkind: Other\nspec:\n  |', []],
])('offers %s', (_, yaml, expected) => {
  expect(offered(yaml)).toEqual(expected);
});

test("offers the fields of an embedded resource's own kind", () => {
  const lastValue = { spec: { inner: { apiVersion: 'b.example/v1', kind: 'Gadget' } } };
  expect(offered(widget('  inner:\n    spec:\n      |'), { lastValue })).toEqual(['colour: ']);
});

test('a hover describes a key', () => {
  expect(at(hoverAt, widget('  "mo|de": fast'))).toEqual({
    name: 'mode',
    facts: ['string', 'required', 'default fast', 'one of fast, "no"'],
    documentation: 'How it runs.',
  });
  expect(at(hoverAt, widget('  t|tl: 1h')).documentation).toBe('Deprecated. Use expiry.\n\nIts lifetime.');
});

test.each(['  mode: fa|st', '  mi|sspelt: 1', '  # mo|de: fast'])('%j has no hover', (line) => {
  expect(at(hoverAt, widget(line))).toBeUndefined();
});

test('offers apiVersion and kind until a document has them, but not among keys of another sort', () => {
  expect(offered('|')).toEqual(['apiVersion: ', 'kind: ']);
  expect(offered(`${widget('  ttl: 1h')}---\nki|`)).toEqual(['apiVersion: ', 'kind: ']);
  expect(at(completeAt, 'kind: Widget\n|').completions).toMatchObject([{ text: 'apiVersion: ', leadsToValues: true }]);
  expect(offered('replicaCount: 1\n|')).toEqual([]);
  expect(offered('apiVersion: c.example/v1\nkind: Unknown\n|')).toEqual([]);
});
