import { formatPath } from '@formwork/document';
import { expect, test } from 'vitest';
import { findingsOf, yaml } from '../all-packs/support/inspect.ts';

function crd(field, group = 'example.com', annotations = {}) {
  const openAPIV3Schema = { type: 'object', properties: { spec: yaml(`{${field}}`) } };
  const versions = [{ name: 'v1', served: true, storage: true, schema: { openAPIV3Schema } }];
  return {
    apiVersion: 'apiextensions.k8s.io/v1',
    kind: 'CustomResourceDefinition',
    metadata: { name: `gadgets.${group}`, annotations },
    spec: { group, scope: 'Cluster', names: { kind: 'Gadget', plural: 'gadgets' }, versions },
  };
}

const ruled = (rule) =>
  crd(`type: object, properties: {size: {type: integer}, zones: {type: array, items: {type: string}}},
    x-kubernetes-validations: [{rule: ${JSON.stringify(rule)}}]`);

const errorsOf = async (object) => (await findingsOf([object])).filter(({ severity }) => severity === 'error');

test.each([
  ['self.size >', 'its syntax is wrong from ">" on.'],
  ['self.size = 1', 'write == to compare.'],
  ['size > 1', 'size is not defined. Did you mean self.size?'],
  ['self.sise > 1', 'the schema has no field sise there. Did you mean size?'],
  ["self.size == '1'", '== does not work on int and string.'],
  ['self.zones.all(zone, zone > 1)', '> does not work on string and int.'],
  ['self.zones.length() > 1', 'there is no function length. Did you mean size?'],
  ["self.size.startsWith('a')", 'there is no int.startsWith(string).'],
  ['self.size != null', '!= does not work on int and null. To see whether a field is set, use has().'],
  ['self.?size > 1', '> does not work on optional int and int. Read an optional with orValue().'],
  ['self.size.orValue(1) > 1', 'it takes int for an optional. Write .? before a field that may be unset.'],
  ["self.size in [1, 'a']", 'a list or map mixes int and string.'],
  ["duration('1d') > duration('1h')", '"1d" is no duration. Its units are h, m, s, ms, us and ns.'],
  ["quantity('1') < quantity('2')", '< does not work on quantity and quantity.'],
  ['self.zones.all(i, zone, zone != i)', '!= does not work on string and int.'],
  ['self.zones.map(zone, size(zone)).join() == ""', 'there is no list of int.join().'],
  ['self.size + 1', 'it gives int, and must give bool.'],
])('says why %s does not compile', async (rule, reason) => {
  expect(await errorsOf(ruled(rule))).toMatchObject([
    { source: 'schema', code: 'invalid-rule', message: `The rule does not compile: ${reason}` },
  ]);
});

test.each(['! ! true', "self.?size.orValue(1) > 0.5 && self.zones.all(i, zone, zone != '')", 'dyn(self.size) == "a"'])(
  'says nothing of %s',
  async (rule) => expect(await findingsOf([ruled(rule)])).toEqual([]),
);

test.each([
  ['properties: {a: {type: string}}', 'required', 'spec.type', 'Set type to object'],
  ['type: int', 'type', 'spec.type', 'Change to integer'],
  ['type: string, maxLenght: 3', 'unknown-field', 'spec.maxLenght', 'Rename to maxLength'],
  ['type: string, enum: [small, large], default: smal', 'invalid-default', 'spec.default', 'Change to small'],
])('offers a fix for {%s}', async (field, code, end, title) => {
  const errors = await errorsOf(crd(field));
  expect(errors).toMatchObject([{ code, quickFix: { title } }]);
  expect(formatPath(errors[0].path).endsWith(end)).toBe(true);
});

test('only warns of an unknown keyword where the server drops it', async () => {
  const findings = await findingsOf([crd('type: array, items: {type: string, const: a}')]);
  expect(findings).toMatchObject([{ severity: 'warning', code: 'unknown-field' }]);
});

test("takes a group of Kubernetes' own only with its approval", async () => {
  const approved = (text) => errorsOf(crd('type: object', 'a.k8s.io', { 'api-approved.kubernetes.io': text }));
  expect(await errorsOf(crd('type: object', 'a.k8s.io'))).toMatchObject([{ path: ['spec', 'group'] }]);
  expect(await approved('yes')).toMatchObject([{ code: 'format' }]);
  expect([await approved('https://example.com/1'), await approved('unapproved, a trial')]).toEqual([[], []]);
});
