import { formatPath } from '@formwork/document';
import { definitionsFrom } from '@formwork/schemas';
import { expect, test } from 'vitest';
import { packs } from '../../src/index.ts';
import { blockOf, explain, findingsOf, yaml } from '../all-packs/support/inspect.ts';
import { CLAIM, mrd, xrd } from './objects.ts';

const kindsOf = (object) => definitionsFrom(object, packs, 'workspace', 'a.yaml');

test.each([
  ['an MRD', mrd(), ['Bucket namespaced']],
  ['a cluster MRD', mrd('scope: Cluster, state: Active'), ['Bucket cluster']],
  ['a v2 XRD', xrd('v2'), ['XApp namespaced']],
  ['a cluster v2 XRD', xrd('v2', 'scope: Cluster'), ['XApp cluster']],
  ['a v1 XRD with a claim', xrd('v1', CLAIM), ['XApp cluster', 'App namespaced']],
  ['a namespaced v1 XRD', xrd('v1', `scope: Namespaced, ${CLAIM}`), ['XApp namespaced']],
  ['an XRD with no versions', { ...xrd('v2'), spec: { group: 'example.com' } }, []],
])('%s defines its kinds, and shows their form', (_, object, kinds) => {
  expect(kindsOf(object).map(({ kind, namespaced }) => `${kind} ${namespaced ? 'namespaced' : 'cluster'}`)).toEqual(
    kinds,
  );
  expect(blockOf(explain([object]), 'form', 'form')?.definitions.length ?? 0).toBe(kinds.length);
});

test.each([
  ['v2', '', 'XApp', 'region: a, crossplane: {compositionRef: {name: b}}', []],
  ['v2', '', 'XApp', 'compositionRef: {name: b}', ['spec.compositionRef']],
  ['v2', '', 'XApp', 'size: big', ['spec.size']],
  ['v1', '', 'XApp', 'compositionRef: {name: b}, writeConnectionSecretToRef: {name: a, namespace: b}', []],
  ['v1', '', 'XApp', 'crossplane: {}', ['spec.crossplane']],
  ['v1', CLAIM, 'App', 'compositeDeletePolicy: Foreground, writeConnectionSecretToRef: {name: a}', []],
  ['v1', CLAIM, 'App', 'claimRef: {}', ['spec.claimRef']],
])(
  "a %s XRD's objects have Crossplane's fields in their place (%#)",
  async (apiVersion, fields, kind, spec, refused) => {
    const object = yaml(`{apiVersion: example.com/v1, kind: ${kind}, metadata: {name: a}, spec: {${spec}}}`);
    const findings = await findingsOf([xrd(apiVersion, fields), object]);
    const problems = findings.filter(({ code }) => code !== 'deprecated-version');
    expect(problems.map(({ path }) => formatPath(path))).toEqual(refused);
  },
);

test("a composite has conditions, a short name and the XRD's update policy", () => {
  const [{ schema, statusSubresource }] = kindsOf(xrd('v2', 'defaultCompositionUpdatePolicy: Manual'));
  expect(statusSubresource).toBe(true);
  expect(Object.keys(schema.properties.status.properties)).toEqual(['conditions']);
  expect(schema.properties.metadata.properties.name.maxLength).toBe(63);
  expect(schema.properties.spec.properties.crossplane.properties.compositionUpdatePolicy.default).toBe('Manual');
});
