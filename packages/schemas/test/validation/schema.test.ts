import { applyEdits, parseFile } from '@formwork/document';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { formatFor } from '../../src/syntax/formats.ts';
import { brief, check, crdOf, findingsIn, GROUP, integer, object, text, widget } from './widget.ts';

const messages = async (schema, spec) => (await check(schema, spec)).map(({ message }) => message);

describe('a CRD schema is not plain JSON Schema', () => {
  test('an open object and a nullable field pass, while a misspelt field beside them does not', async () => {
    const extra = object({ a: text }, { 'x-kubernetes-preserve-unknown-fields': true });
    const schema = object({ extra, opt: { type: 'boolean', nullable: true } });
    const findings = await check(schema, '{extra: {a: x, b: [1]}, opt: null, sizee: 1}');
    expect(brief(findings)).toEqual(['error schema unknown-field spec.sizee']);
  });

  test.each([
    ['^(?i)(low|high)$', 'HIGH'],
    ['^[[:alpha:]]+$', 'abc'],
    ['\\Aabc\\z', 'abc'],
    ['^(?P<n>a)$', 'a'],
  ])('the Go pattern %s matches %s', async (pattern, value) => {
    expect(await check({ ...text, pattern }, value)).toEqual([]);
    expect(brief(await check({ ...text, pattern }, `${value}-`))).toEqual(['error schema pattern spec']);
  });

  test('a pattern that does not compile leaves only itself unchecked', async () => {
    const schema = object({ a: { ...text, pattern: '(?=x)', maxLength: 1 }, b: { ...text, pattern: '^b' } });
    expect(brief(await check(schema, { a: 'xx', b: 'c' }))).toEqual([
      'warning schema unchecked spec.a',
      'error schema too-long spec.a',
      'error schema pattern spec.b',
    ]);
    expect(brief(await check({ ...text, not: { pattern: '(?=x)' } }, 'x'))).toEqual(['warning schema unchecked spec']);
  });

  test('durations take days, and an unknown format takes anything', async () => {
    const schema = object({
      every: { type: 'array', items: { ...text, format: 'duration' } },
      other: { ...text, format: 'made-up' },
    });
    const findings = await check(schema, '{every: [45s, 1h15m, 4d, soon], other: x}');
    expect(brief(findings)).toEqual(['error schema format spec.every.3']);
  });

  test('CEL rules run, but not on an object of the wrong shape', async () => {
    const schema = object(
      { low: integer, high: integer },
      { 'x-kubernetes-validations': [{ rule: 'self.low <= self.high' }] },
    );
    expect(brief(await check(schema, { low: 9, high: 2 }))).toEqual(['error cel rule spec']);
    expect(await check(schema, { low: 2, high: 9 })).toEqual([]);
    expect(brief(await check(schema, { low: 9, high: 'x' }))).toEqual(['error schema type spec.high']);
  });

  test('an integer beyond 2^53 is compared exactly', async () => {
    const schema = { ...integer, enum: [9007199254740993n] };
    expect(await check(schema, '9007199254740993')).toEqual([]);
    expect(brief(await check(schema, '9007199254740992'))).toEqual(['error schema enum spec']);
  });
});

describe('quick fixes', () => {
  const schema = object(
    {
      secretName: text,
      mode: { ...text, enum: ['Always', 'Never'] },
      size: integer,
      hosts: { type: 'array', items: text, 'x-kubernetes-list-type': 'set' },
    },
    { required: ['secretName'] },
  );

  test.each([
    ['{secretname: a}', '{secretName: a}', 'Unknown field "secretname". Did you mean "secretName"?'],
    [
      '{secretName: no}',
      '{secretName: "no"}',
      'secretName must be a string, but YAML reads no as a boolean. Put it in quotes.',
    ],
    ['{secretName: 0640}', '{secretName: "0640"}', 'YAML reads 0640 as a number'],
    ['{secretName: 1.10}', '{secretName: "1.10"}', 'YAML reads 1.10 as a number'],
    ['{secretName: a, size: "3"}', '{secretName: a, size: 3}', 'the quotes make it a string'],
    ['{secretName: a, mode: allways}', '{secretName: a, mode: Always}', 'Did you mean "Always"?'],
    ['{secretName: a, size: null}', '{secretName: a}', 'server-side apply refuses it'],
    ['{secretName: a, colour: red}', '{secretName: a}', 'Remove it, or use secretName, mode, size or hosts.'],
    ['{secretName: a, hosts: [b, b]}', '{secretName: a, hosts: [b]}', 'hosts[1] repeats hosts[0]'],
  ])('%s becomes %s', async (before, after, message) => {
    const findings = (await check(schema, before)).filter(({ source }) => source === 'schema');
    expect(findings).toMatchObject([{ message: expect.stringContaining(message) }]);
    const { file } = applyEdits(parseFile(widget(before)), 0, findings[0].quickFix.edits);
    expect(file.documents[0].content.value).toEqual(parseFile(widget(after)).documents[0].content.value);
  });

  test('none is offered where it would be a guess', async () => {
    const twins = object({ hostA: text, hostB: text, size: integer });
    const [field, number] = await check(twins, '{hostC: a, size: "010"}');
    expect(field.message).not.toContain('Did you mean');
    expect(number.quickFix).toBeUndefined();
  });
});

describe('messages', () => {
  const needs = (...required) => ({ required });

  test('a wrongly indented field is told where it belongs', async () => {
    const schema = object({ backup: object({ bucket: text }), replicas: integer });
    expect(await messages(schema, { bucket: 'a', backup: { replicas: 1 } })).toEqual([
      'Unknown field "bucket". It belongs one level down, under backup.',
      'Unknown field "replicas". It belongs one level up, outside backup.',
    ]);
  });

  test('a failed oneOf or anyOf is one sentence', async () => {
    const branches = [needs('git'), needs('image')];
    const source = (oneOf) => object({ git: text, image: text }, { oneOf });
    expect(await messages(source(branches), {})).toEqual(['spec needs one of git or image.']);
    expect(await messages(source([{ not: { anyOf: branches } }, ...branches]), { git: '', image: '' })).toEqual([
      'git and image cannot be set together. Keep one.',
    ]);
    expect(await messages({ ...text, anyOf: [{ format: 'uuid' }, { maxLength: 2 }] }, 'abc')).toEqual([
      'spec must be a UUID, or can hold at most 2 characters.',
    ]);
    expect(await messages({ ...integer, anyOf: [{ maximum: 10 }, { minimum: 100 }] }, 50)).toEqual([
      'spec must be at most 10, or at least 100.',
    ]);
  });

  test('a word that picks no branch is blamed, not the fields that the branches ask for', async () => {
    const oneOf = [
      { properties: { mode: { enum: ['token'] } }, ...needs('mode', 'token') },
      { properties: { mode: { enum: ['basic'] } }, ...needs('mode', 'user') },
    ];
    const auth = object({ mode: text, token: text, user: text }, { oneOf });
    const findings = await check(auth, { mode: 'basik' });
    expect(findings).toMatchObject([
      { path: ['spec', 'mode'], message: 'mode must be "token" or "basic". Did you mean "basic"?' },
    ]);
    expect(await messages(auth, { mode: 'basic', user: 'a' })).toEqual([]);
  });

  test('a finding marks the key of an unknown field, the value of a wrong one and the parent of a missing one', async () => {
    const schema = object({ size: integer, name: text }, needs('name'));
    const findings = await check(schema, '\n  colour: red\n  size: large');
    expect(findings.map(({ line, column, endColumn }) => [line, column, endColumn])).toEqual([
      [5, 1, 5],
      [6, 3, 9],
      [7, 9, 14],
    ]);
  });

  test('a flood of warnings is cut short and hides no error', async () => {
    const nulls = Object.fromEntries(Array.from({ length: 6000 }, (_, i) => [`k${i}`, null]));
    const findings = await check({ type: 'object', additionalProperties: text }, { ...nulls, last: 1 });
    expect(findings).toHaveLength(1001);
    expect(brief(findings)).toContain('error schema type spec.last');
  });
});

describe('what is not checked is said', () => {
  test('an unknown kind is unchecked, apart from its labels', async () => {
    const findings = await findingsIn('apiVersion: apps/v1\nkind: Deployment\nmetadata: {labels: {a: 1}, owner: b}');
    expect(brief(findings)).toEqual(['warning schema unchecked kind', 'error schema type metadata.labels.a']);
    expect(findings[0].message).toContain('Connect to a cluster');
  });

  test('a misspelt kind suggests the right one', async () => {
    const [finding] = await findingsIn(widget({}, 'a', 'Widgt'), { crds: [crdOf(text)] });
    expect(finding.message).toContain('Did you mean Widget?');
  });

  test('a kind in the wrong case is an error, with a quick fix', async () => {
    const findings = await findingsIn(widget({}, 'a', 'WIDGET'), { crds: [crdOf(text)] });
    expect(findings).toMatchObject([{ severity: 'error', quickFix: { edits: [{ path: ['kind'], value: 'Widget' }] } }]);
  });

  test('a subtree that the schema leaves open is unchecked once it holds something', async () => {
    const schema = { type: 'object', 'x-formwork-unchecked': true };
    expect(await check(schema, {})).toEqual([]);
    expect(brief(await check(schema, { a: 1 }))).toEqual(['warning schema unchecked spec']);
  });
});

describe('versions and files that are no objects', () => {
  test('a deprecated version is a warning, and one that the CRD does not serve is an error', async () => {
    const crds = [crdOf(text, { version: { deprecated: true, deprecationWarning: 'Move to v2.' } })];
    expect(await findingsIn(widget('a'), { crds })).toMatchObject([{ severity: 'warning', message: 'Move to v2.' }]);
    const findings = await findingsIn(widget('a').replace('/v1', '/v3'), { crds });
    expect(findings).toMatchObject([{ severity: 'error', message: expect.stringContaining(`Use ${GROUP}/v1.`) }]);
  });

  test.each([
    'replicas: 2\nimage: {tag: 1}',
    '- a\n- b',
    'apiVersion: v2\nname: chart',
    'apiVersion: kustomize.config.k8s.io/v1beta1\nkind: Kustomization\nresources: [a.yaml]',
    'kind: Kustomization\nmetadata: {name: a}',
    'apiVersion: v1\nkind: Config\nclusters: []',
  ])('%j is left in peace', async (yaml) => {
    expect(await findingsIn(yaml)).toEqual([]);
  });

  test.each([
    ['kind: Widget', 'required apiVersion'],
    ['apiVersion: v1', 'required kind'],
    ['apiversion: v1\nkind: Widget', 'unknown-field apiversion'],
    ['apiVersion: 1\nkind: Widget', 'type apiVersion'],
    ['apiVersion: apps/V1\nkind: Widget', 'type-meta apiVersion'],
    ['apiVersion: v1\nkind: Widget.', 'type-meta kind'],
  ])('%j with metadata is an error', async (head, expected) => {
    expect(brief(await findingsIn(`${head}\nmetadata: {name: a}`))).toEqual([`error schema ${expected}`]);
  });
});

test('a file with lone CR line ends is refused by name, not taken for one long comment', async () => {
  const findings = await findingsIn(`# A note\n${widget({})}`.replaceAll('\n', '\r'));
  expect(findings).toMatchObject([{ source: 'yaml', message: expect.stringContaining('lone CR') }]);
});

test('an update may keep, but not write, a value that the schema now forbids', async () => {
  const options = { crds: [crdOf(object({ a: { ...text, maxLength: 1 } }))], live: () => ({ spec: { a: 'old' } }) };
  expect(brief(await findingsIn(widget({ a: 'old' }), options))).toEqual(['warning schema too-long spec.a']);
  expect(brief(await findingsIn(widget({ a: 'new' }), options))).toEqual(['error schema too-long spec.a']);
});

test('addresses and times that a library generates pass their formats', () => {
  const date = fc.date({ min: new Date(0), max: new Date('9999-01-01'), noInvalidDate: true });
  const makers = {
    ipv4: fc.ipV4(),
    ipv6: fc.ipV6(),
    uri: fc.webUrl({ withQueryParameters: true }),
    email: fc.emailAddress(),
    hostname: fc.domain(),
    uuid: fc.uuid(),
    byte: fc.base64String({ minLength: 4 }),
    'date-time': date.map((time) => time.toISOString()),
  };
  for (const [name, maker] of Object.entries(makers)) {
    const { test } = formatFor(name);
    fc.assert(
      fc.property(maker, (value) => test(value) && !test(`\0${value}`)),
      { seed: 1 },
    );
  }
});

test.each([
  ['- {apiVersion: v1, kind: ConfigMap, metadata: {name: a}}', ['type']],
  ['apiVersion:v1\nkind:ConfigMap', ['type']],
  ['// note\n{"apiVersion":"v1","kind":"ConfigMap"}', ['type']],
  ['apiversion: v1\nKind: ConfigMap\nmetadata: {name: a}', ['unknown-field', 'unknown-field']],
  ['- {op: remove, path: /spec}', []],
  ['some words', []],
])('%j is passed over only if it was not meant as an object', async (text, codes) => {
  expect((await findingsIn(text)).map(({ code }) => code)).toEqual(codes);
});

test('null is refused by an enum that lists it', async () => {
  const crds = [crdOf(object({ a: { ...text, nullable: true, enum: ['a', null] } }))];
  expect(brief(await findingsIn(widget({ a: null }), { crds }))).toEqual(['error schema enum spec.a']);
});

test('a branch that was begun is reported at the field that it lacks', async () => {
  const anyOf = [{ required: ['c'] }, { required: ['a'], properties: { a: { required: ['b'] } } }];
  const crds = [crdOf({ ...object({ a: object({ b: text }), c: text }), anyOf })];
  expect(brief(await findingsIn(widget({ a: {} }), { crds }))).toEqual(['error schema any-of spec.a.b']);
});
