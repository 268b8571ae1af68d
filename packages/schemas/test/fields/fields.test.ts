import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  fieldAt,
  guidesOf,
  hintedValues,
  labelFor,
  referencesOf,
  rootField,
  secretPaths,
} from '../../src/fields/index.ts';
import { identify } from '../../src/index.ts';

const LAST_APPLIED = 'kubectl.kubernetes.io/last-applied-configuration';
const string = { type: 'string' };
const object = (properties, more = {}) => ({ type: 'object', properties, ...more });
const schema = object({
  metadata: object({ name: { type: 'string', maxLength: 20 } }),
  spec: object({
    ports: { type: 'array', items: object({ name: string }) },
    tags: { type: 'object', additionalProperties: string },
    values: { type: 'object', 'x-kubernetes-preserve-unknown-fields': true },
    template: { type: 'object', 'x-kubernetes-embedded-resource': true, 'x-kubernetes-preserve-unknown-fields': true },
  }),
});
const secretKind = { group: '', version: 'v1', kind: 'Secret' };
const guide = {
  group: 'demo.example.com',
  kind: 'Widget',
  hints: {
    '**.name': { label: 'Any name', placeholder: 'web' },
    'spec.ports.*.name': { label: 'Port name' },
    'spec.tags.example\\.com/team': { label: 'Team' },
    'spec.values.auth': { secret: true },
    'spec.from.*.name': { reference: () => ({ ...secretKind, keyField: 'key', keys: ['token'] }) },
  },
};
const packs = [{ guides: [guide, { ...secretKind, hints: { data: { secret: true } } }] }];
const widget = (spec, metadata = {}) => ({ apiVersion: 'demo.example.com/v1', kind: 'Widget', metadata, spec });

describe('fields', () => {
  const root = rootField(schema, guide);

  it('merges every matching hint, later over earlier', () => {
    expect(fieldAt(root, ['spec', 'ports', 3, 'name']).hint).toEqual({ label: 'Port name', placeholder: 'web' });
  });

  it('shares one field among items and map values, unless a hint names the key', () => {
    expect(fieldAt(root, ['spec', 'ports', 0])).toBe(fieldAt(rootField(schema, guide), ['spec', 'ports', 9]));
    const tags = fieldAt(root, ['spec', 'tags']);
    expect(tags.child('a')).toBe(tags.child('__proto__'));
    expect(tags.child('example.com/team').hint.label).toBe('Team');
    expect(tags.child('a').hint).toEqual({});
  });

  it.each([[['spec', 'nope']], [['spec', 'constructor']], [['spec', 0]], [['spec', 'ports', 'name']]])(
    'has no field at %j',
    (path) => expect(fieldAt(root, path)).toBeUndefined(),
  );

  it('applies hints inside an open subtree, and passes secrecy down', () => {
    expect(fieldAt(root, ['spec', 'values', 'auth', 0, 'x']).secret).toBe(true);
    expect(fieldAt(root, ['spec', 'values', 'other', 'name'])).toMatchObject({
      secret: false,
      hint: { label: 'Any name' },
    });
    expect(fieldAt(root, ['metadata', 'annotations', LAST_APPLIED]).secret).toBe(true);
    expect(fieldAt(rootField(schema), ['metadata', 'annotations', LAST_APPLIED]).secret).toBe(false);
  });

  it("describes metadata, in embedded resources too, and keeps the CRD's limits", () => {
    expect(fieldAt(root, ['metadata', 'name']).schema).toMatchObject({
      maxLength: 20,
      description: expect.any(String),
    });
    for (const resource of [[], ['spec', 'template']]) {
      expect(fieldAt(root, [...resource, 'kind']).schema.type).toBe('string');
      expect(fieldAt(root, [...resource, 'metadata']).hint.common).toContain('labels');
      expect(fieldAt(root, [...resource, 'metadata', 'uid']).hint.serverOwned).toBe(true);
      expect(fieldAt(root, [...resource, 'metadata', 'nope'])).toBeUndefined();
    }
  });
});

it('matches a pattern just where the equivalent regular expression does', () => {
  const segments = (...from) => fc.array(fc.constantFrom(...from), { maxLength: 5 });
  const property = fc.property(segments('a', 'b', '*', '**'), segments('a', 'b'), (pattern, path) => {
    const value = path.reduceRight((inner, key) => ({ [key]: inner }), 'leaf');
    const expected = new RegExp(`^${pattern.map((part) => ({ '*': '.', '**': '.*' })[part] ?? part).join('')}$`);
    const found = hintedValues(value, { [pattern.join('.')]: {} }).some((hinted) => hinted.value === 'leaf');
    expect(found).toBe(expected.test(path.join('')));
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

describe('secretPaths', () => {
  const annotations = { [LAST_APPLIED]: '{}', note: 'x' };

  it('finds the scalars under a marked field, and the last-applied annotation', () => {
    expect(
      secretPaths(widget({ values: { auth: { pins: [1], none: null }, open: 1 } }, { annotations }), packs),
    ).toEqual([
      ['spec', 'values', 'auth', 'pins', 0],
      ['metadata', 'annotations', LAST_APPLIED],
    ]);
  });

  it('looks inside a resource embedded in a kind that no pack knows', () => {
    const spec = { manifest: { apiVersion: 'v1', kind: 'Secret', data: { a: 'eA==' } } };
    expect(secretPaths({ apiVersion: 'x/v1', kind: 'Object', metadata: { annotations }, spec }, packs)).toEqual([
      ['spec', 'manifest', 'data', 'a'],
      ['metadata', 'annotations', LAST_APPLIED],
    ]);
  });

  it('leaves other kinds alone', () => {
    expect(
      secretPaths({ apiVersion: 'x/v1', kind: 'Secret', metadata: { annotations }, data: { a: 'b' } }, packs),
    ).toEqual([]);
  });
});

it('lists references with the keys that they need', () => {
  const value = widget({ from: [{ name: 'a', key: 'k' }, { name: 'b' }, { name: '' }, { name: 5 }, null] });
  const references = referencesOf({ ...identify(value), id: '1', object: value }, packs);
  expect(references).toMatchObject([
    { path: ['spec', 'from', 0, 'name'], name: 'a', keys: ['k'] },
    { name: 'b', keys: ['token'], target: secretKind },
  ]);
});

it.each(
  Object.entries({
    privateKeySecretRef: 'Private key Secret',
    configMapKeyRef: 'ConfigMap key',
    secretKeyRef: 'Secret key',
    clientSecretSecretRef: 'Client secret Secret',
    vpcIdRef: 'VPC ID reference',
    parentRefs: 'Parent references',
    ref: 'Ref',
    dnsNames: 'DNS names',
    caBundle: 'CA bundle',
    isCA: 'Is CA',
    externalIPs: 'External IPs',
    enableIPv6: 'Enable IPv6',
    uris: 'URIs',
    http01: 'HTTP01',
    gatewayHTTPRoute: 'Gateway HTTP route',
    grpc: 'gRPC',
    max_idle_conns: 'Max idle conns',
    'example.com/team': 'example.com/team',
    größe: 'Größe',
    _: '_',
  }),
)('labels %s as %s', (name, label) => expect(labelFor(name)).toBe(label));

it('the guides of two packs for one kind are merged, hint by hint', () => {
  const packOf = (name, guide) => ({
    name,
    title: name,
    crds: [],
    guides: [{ group: 'a.io', kind: 'Route', ...guide }],
  });
  const both = [
    packOf('first', { decodeRule: 'first/decodes', hints: { host: { label: 'Host', help: 'First.' } } }),
    packOf('second', { hints: { host: { help: 'Second.' }, port: { label: 'Port' } } }),
  ];
  expect(guidesOf(both)).toEqual([
    {
      group: 'a.io',
      kind: 'Route',
      decodeRule: 'first/decodes',
      hints: { host: { label: 'Host', help: 'Second.' }, port: { label: 'Port' } },
    },
  ]);
});
