import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  crdProblem,
  createCatalog,
  definitionsFromCrd,
  definitionsFromOpenApi,
  indexResources,
  summarize,
} from '../../src/index.ts';
import { crdOf, findingsIn, GROUP, object, text, widget } from '../validation/widget.ts';

const define = (source, more = {}) => ({ ...definitionsFromCrd(crdOf(text), source, source)[0], ...more });

test('the best source wins, then the first given, and a function input always', () => {
  const winner = (...definitions) =>
    createCatalog(definitions).get({ group: GROUP, version: 'v1', kind: 'Widget' }).origin;
  expect(winner(define('built-in'), define('cluster'), define('added'))).toBe('cluster');
  expect(winner(define('flag'), define('workspace'), define('workspace', { origin: 'later' }))).toBe('workspace');
  expect(winner(define('workspace'), define('built-in', { functionInput: true }))).toBe('built-in');
});

test('a CRD gives its served versions, with the plural and scope that it states', () => {
  const crd = crdOf(text, { kind: 'Cactus', scope: 'Cluster' });
  crd.spec.names.plural = 'cacti';
  crd.spec.versions[0].schema.openAPIV3Schema.description = 'A plant, e.g. a\nsaguaro. It is prickly.';
  crd.spec.versions.push({ name: 'v0', served: false });
  expect(definitionsFromCrd(crd, 'flag', 'a.yaml').map(summarize)).toEqual([
    {
      group: GROUP,
      version: 'v1',
      kind: 'Cactus',
      plural: 'cacti',
      namespaced: false,
      source: 'flag',
      origin: 'a.yaml',
      about: 'A plant, e.g. a saguaro.',
    },
  ]);
});

test('a malformed CRD adds no kind, and its fault is named', () => {
  const crd = crdOf({ type: 'text' });
  expect(definitionsFromCrd(crd, 'flag', '')).toEqual([]);
  expect(crdProblem(crd).message).toContain('properties.spec.type must be one of object');
  expect(crdProblem(crdOf({ ...text, pattern: null }))).toBeUndefined();
});

test('whatever a schema holds, it is either refused or can be checked by', async () => {
  const keyword = fc.constantFrom(
    ...['type', 'properties', 'items', 'additionalProperties', 'required', 'enum', 'default', 'oneOf', 'not'],
    ...[
      'minimum',
      'multipleOf',
      'maxLength',
      'pattern',
      'format',
      'x-kubernetes-list-type',
      'x-kubernetes-validations',
    ],
  );
  const value = fc.jsonValue({ maxDepth: 2, stringUnit: 'grapheme-ascii' });
  const schema = fc.dictionary(keyword, fc.oneof(value, fc.dictionary(keyword, value, { maxKeys: 1 })), { maxKeys: 2 });
  const property = fc.asyncProperty(schema, value, async (spec, given) => {
    const findings = await findingsIn(widget(JSON.stringify(given)), { crds: [crdOf(spec)] });
    expect(findings.filter(({ message }) => message.includes('fault in Formwork'))).toEqual([]);
  });
  await fc.assert(property, { seed: 1, numRuns: 500 });
});

test('OpenAPI references are resolved, cycles cut open and false defaults dropped', () => {
  const ref = (name) => ({ allOf: [{ $ref: `#/components/schemas/${name}` }], default: {} });
  const schemas = {
    'io.k8s.api.demo.v1.Tree': object(
      { root: { ...ref('Node'), description: 'The top.' } },
      { 'x-kubernetes-group-version-kind': [{ group: 'demo', version: 'v1', kind: 'Tree' }] },
    ),
    Node: object({ name: { ...text, default: '' }, mode: { ...text, default: 'TCP' }, next: ref('Node') }),
  };
  const resources = ['trees', 'trees/status'].map((name) => ({ name, kind: 'Tree', namespaced: true }));
  const [tree, ...others] = definitionsFromOpenApi({ components: { schemas } }, resources, 'demo/v1', 'dev');
  expect([tree, others]).toMatchObject([{ plural: 'trees', native: true, statusSubresource: true }, []]);
  const next = { 'x-kubernetes-preserve-unknown-fields': true, 'x-formwork-unchecked': true };
  expect(tree.schema.properties.root).toEqual(
    object(
      { name: text, mode: { ...text, default: 'TCP' }, next },
      { description: 'The top.', 'x-formwork-type': 'Node' },
    ),
  );
});

test('an absent namespace matches any, and an exact one is preferred', () => {
  const kind = { group: GROUP, kind: 'Widget' };
  const resource = (name, namespace) => ({ ...kind, id: `${namespace}/${name}`, name, namespace, object: {} });
  const index = indexResources([resource('a', undefined), resource('a', 'x'), resource('b', 'x')]);
  const found = [
    ['a', 'x'],
    ['a', 'y'],
    ['b', undefined],
    ['b', 'y'],
  ].map((key) => index.find(kind, ...key)?.id);
  expect(found).toEqual(['x/a', 'undefined/a', 'x/b', undefined]);
  expect(index.ofKind({ group: 'other', kind: 'Widget' })).toEqual([]);
});
