import { parseFile, toYaml } from '@formwork/document';
import { describe, expect, test } from 'vitest';
import { definitionFromJsonSchema, writeJsonSchema } from '../../src/catalog/json-schema/index.ts';
import { definitionsFromCrd, schemaComments } from '../../src/index.ts';
import { createValidator } from '../../src/validation/index.ts';

const WIDGET = { group: 'example.com', version: 'v1', kind: 'Widget' };
const read = (schema, key = WIDGET) => definitionFromJsonSchema(JSON.stringify(schema), key, 'folder', 'test');
const closed = (properties, more = {}) => ({ type: 'object', additionalProperties: false, properties, ...more });
const intOrString = { oneOf: [{ type: 'string' }, { type: 'integer' }] };

async function errorsIn(definition, rest) {
  const apiVersion = [definition.group, definition.version].filter(Boolean).join('/');
  const parsed = parseFile(toYaml({ apiVersion, kind: definition.kind, metadata: { name: 'a' }, ...rest }));
  const validator = createValidator({ packs: [], rules: [] });
  const [{ findings }] = await validator.validate([{ name: 'a.yaml', parsed }], { definitions: [definition] });
  return findings.filter(({ severity }) => severity === 'error').map(({ code, path }) => `${code} ${path.join('.')}`);
}

describe("a catalog's schema judges as its CRD does", () => {
  const definition = read({
    type: 'object',
    properties: {
      spec: closed(
        {
          port: intOrString,
          note: { type: ['string', 'null'] },
          limits: { type: 'object', additionalProperties: intOrString },
          values: {
            type: 'object',
            'x-kubernetes-preserve-unknown-fields': true,
            properties: { inner: { type: 'object', properties: { a: { type: 'string' } } } },
          },
        },
        { 'x-kubernetes-validations': [{ rule: "!has(self.note) || self.note.startsWith('a')" }] },
      ),
    },
  });
  test.each([
    [{ spec: { port: 80, note: null, limits: { memory: '1Gi' }, values: { any: 1 } } }, []],
    [{ spec: { port: 'http' } }, []],
    [{ spec: { port: 1.5 } }, ['type spec.port']],
    [{ spec: { note: 'b' } }, ['rule spec']],
    [{ spec: { limits: { memory: '1 GB' } } }, ['pattern spec.limits.memory']],
    [{ spec: { values: { inner: { b: 1 } } } }, ['unknown-field spec.values.inner.b']],
    [{ spek: {} }, ['unknown-field spek']],
  ])('%j', async (object, errors) => expect(await errorsIn(definition, object)).toEqual(errors));
});

test('a hand-written schema is open where it does not say otherwise', async () => {
  const definition = read({
    definitions: {
      size: { type: 'integer', exclusiveMinimum: 0 },
      tree: closed({ child: { $ref: '#/definitions/tree' } }),
    },
    properties: {
      spec: {
        properties: {
          size: { $ref: '#/definitions/size' },
          tree: { $ref: '#/definitions/tree' },
          values: { $ref: 'values.schema.json' },
          mode: { const: 'on' },
          labels: { type: 'object', additionalProperties: false, patternProperties: { '^x-': {} } },
          either: { type: ['string', 'array'] },
        },
      },
    },
  });
  const spec = {
    more: 1,
    tree: { child: { child: {} } },
    values: { a: [{ b: 1 }] },
    labels: { 'x-a': 1 },
    either: [{ a: 1 }],
  };
  expect(await errorsIn(definition, { spec, data: {} })).toEqual([]);
  expect(await errorsIn(definition, { spec: { size: 0, mode: 'off', tree: { leaf: 1 } } })).toEqual([
    'minimum spec.size',
    'enum spec.mode',
    'unknown-field spec.tree.leaf',
  ]);
});

test("a schema of Kubernetes' own takes a fractional quantity", async () => {
  const amount = { ...intOrString, 'x-flux-schema-type': 'Quantity' };
  const definition = read(closed({ cpu: amount }), { group: '', version: 'v1', kind: 'Meter' });
  expect(definition.native).toBe(true);
  expect(await errorsIn(definition, { cpu: 0.5 })).toEqual([]);
});

test("a bare object in one of OpenShift's own kinds holds anything", async () => {
  const metadata = { type: 'object', properties: { name: { type: 'string' }, managedFields: { type: 'array' } } };
  const schema = closed({ metadata, objects: { type: 'array', items: { type: 'object' } } }, { 'x-kubernetes-a': 1 });
  const definition = read(schema, { group: 'template.openshift.io', version: 'v1', kind: 'Template' });
  expect(await errorsIn(definition, { objects: [{ kind: 'Pod' }], object: 1 })).toEqual(['unknown-field object']);
});

test("a schema that names its kind spells it, and is no other kind's", () => {
  const schema = { type: 'object', 'x-kubernetes-group-version-kind': [WIDGET] };
  expect(read(schema, { ...WIDGET, kind: 'widget' }).kind).toBe('Widget');
  expect(read(schema, { ...WIDGET, group: 'other.com' })).toBeUndefined();
});

test('what is no schema, or expands without bound, is refused', () => {
  expect(() => read({ message: 'Sign in' })).toThrow('not a JSON schema');
  const next = (level) => ({ $ref: `#/$defs/d${level + 1}` });
  const $defs = Object.fromEntries(Array.from({ length: 40 }, (_, i) => [`d${i}`, closed({ a: next(i), b: next(i) })]));
  expect(() => read({ $defs, $ref: '#/$defs/d0' })).toThrow('more than');
});

test('a written definition reads back as it was', () => {
  const spec = {
    type: 'object',
    'x-kubernetes-validations': [{ rule: 'has(self.port)' }],
    properties: {
      port: { 'x-kubernetes-int-or-string': true },
      note: { type: 'string', nullable: true },
      size: { type: 'integer', maximum: 2n ** 63n - 1n },
      empty: { type: 'object' },
    },
  };
  const versions = [
    { name: 'v1', served: true, schema: { openAPIV3Schema: { type: 'object', properties: { spec } } } },
  ];
  const names = { kind: 'Widget', plural: 'widgetry', shortNames: ['wd'] };
  const crd = { apiVersion: 'apiextensions.k8s.io/v1', kind: 'CustomResourceDefinition' };
  const [definition] = definitionsFromCrd(
    { ...crd, spec: { group: 'example.com', scope: 'Cluster', names, versions } },
    'folder',
    'test',
  );
  expect(definitionFromJsonSchema(writeJsonSchema(definition), WIDGET, 'folder', 'test')).toEqual(definition);
});

describe('a $schema comment', () => {
  const comment = '# yaml-language-server: $schema=./a.json\n';
  const object = (kind) => `apiVersion: v1\nkind: ${kind}\n`;
  test.each([
    [`${comment}${object('A')}---\n${object('B')}`, ['/v1/A']],
    [`\uFEFF${comment}---\n${object('A')}`.replaceAll('\n', '\r\n'), ['/v1/A']],
    [`${object('A')}---\n\n${comment}# More.\n${object('B')}`, ['/v1/B']],
    [`${object('A')}text: |\n  ${comment}---\n${object('B')}`, []],
    [`${comment}${object('List')}items:\n- {apiVersion: v1, kind: A}\n`, []],
  ])('belongs to the document below it (%#)', (text, ids) => {
    const comments = schemaComments([{ name: 'a.yaml', parsed: parseFile(text) }]);
    expect([...comments]).toEqual(ids.map((id) => [id, [{ address: './a.json', file: 'a.yaml' }]]));
  });

  test.each([
    ['https://example.com/example.com/widget_v1.json', true],
    ['https://example.com/widget-example-v1.schema.json', true],
    ['https://example.com/shop_v2.json', true],
    ['../schemas/shop_v2.json', true],
    ['https://example.com/example.com/widget_v1beta2.json', false],
    ['https://example.com/main/widget-example-v2.json', false],
    ['https://example.com/example.com/gizmo_v1.json', false],
    ['https://json.schemastore.org/kustomization', false],
    ['../chart/values.schema.json', false],
  ])('that names %s is for a Widget of v1: %s', (address, counts) => {
    const text = `# yaml-language-server: $schema=${address}\napiVersion: example.com/v1\nkind: Widget\n`;
    expect(schemaComments([{ name: 'a.yaml', parsed: parseFile(text) }]).size > 0).toBe(counts);
  });
});
