import { applyEdits, parseFile, parseValue, toYaml } from '@formwork/document';
import { checkSchema } from '@formwork/schemas/definition';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { changeType } from '../../src/form/schema-builder/change-type.ts';
import {
  moveProperty,
  removeProperty,
  renameProperty,
  setRequired,
} from '../../src/form/schema-builder/edit-fields.ts';
import { FIELD_TYPES, fieldTypeOf } from '../../src/form/schema-builder/field-types.ts';
import { fieldsFromExample } from '../../src/form/schema-builder/infer-schema.ts';

const SCHEMA = `type: object
required: [region, ports]
oneOf:
  - required: [region]
  - required: [ports]
properties:
  # Where it runs.
  region:
    type: string # never empty
    pattern: ^[a-z]+$
    example: eu
  network:
    type: object
    required:
      - cidr
    properties:
      # The range.
      cidr:
        # In IPv4.
        type: string
  ports:
    type: array
    x-kubernetes-list-type: map
    x-kubernetes-list-map-keys: [name]
    items:
      type: object
      required: [name]
      properties:
        name: {type: string} # the key
        port: {type: integer, default: 80}
`;

const at = (dotted) => dotted.split('.').flatMap((name) => (name === '*' ? ['items'] : ['properties', name]));
const read = (text) => parseValue(text).value;
const commentsIn = (text) => text.match(/#.*/g).sort();

function edited(editsFor, text = SCHEMA) {
  const result = applyEdits(parseFile(text), 0, editsFor(read(text)));
  if (!result.ok) throw new Error(result.reason);
  return result.file.text;
}

test('a rename changes the name wherever the schema repeats it, and nothing else', () => {
  expect(edited((root) => renameProperty(root, at('region'), 'zone'))).toBe(SCHEMA.replaceAll('region', 'zone'));
  expect(edited((root) => renameProperty(root, at('ports.*.name'), 'id'))).toBe(SCHEMA.replaceAll('name', 'id'));
});

test('making a field required and optional again leaves no trace', () => {
  for (const field of [at('network'), at('ports.*.port')]) {
    const required = edited((root) => setRequired(root, field, true));
    expect(required).not.toBe(SCHEMA);
    expect(edited((root) => setRequired(root, field, false), required)).toBe(SCHEMA);
  }
});

test('a removed field leaves the lists that named it', () => {
  expect(read(edited((root) => removeProperty(root, at('ports.*.name')))).properties.ports).toEqual(
    read('{type: array, items: {type: object, properties: {port: {type: integer, default: 80}}}}'),
  );
  expect(read(edited((root) => removeProperty(root, at('network.cidr')))).properties.network).toEqual({
    type: 'object',
  });
});

test.each([
  ['block', SCHEMA],
  ['CRLF', SCHEMA.replaceAll('\n', '\r\n')],
  ['JSON', JSON.stringify(read(SCHEMA), null, 2)],
])('fields are reordered, nested and lifted in %s text', (_, text) => {
  const reordered = edited(() => [{ op: 'move', path: at('region'), to: 'network' }], text);
  expect(Object.keys(read(reordered).properties)).toEqual(['network', 'region', 'ports']);
  expect(edited(() => [{ op: 'move', path: at('region'), to: 'network' }], reordered)).toBe(text);

  const nested = edited((root) => moveProperty(root, at('region'), at('network')), text);
  expect(read(nested)).toMatchObject({
    required: ['ports'],
    properties: { network: { required: ['cidr', 'region'] } },
  });
  const lifted = edited((root) => moveProperty(root, at('network.cidr'), []), nested);
  expect(read(lifted).required).toEqual(['ports', 'cidr']);
  if (text.startsWith('{')) return;
  expect(lifted.replaceAll('\r', '')).toContain(
    '      # Where it runs.\n      region:\n        type: string # never empty\n',
  );
  expect(lifted.replaceAll('\r', '')).toContain('\n  # The range.\n  cidr:\n    # In IPv4.\n    type: string\n');
});

test('an object becomes a list of itself, and back, with its comments', () => {
  const list = edited((root) => changeType(root, at('network'), 'array'));
  expect(read(list).properties.network).toEqual({ type: 'array', items: read(SCHEMA).properties.network });
  const back = edited((root) => changeType(root, at('network'), 'object'), list);
  expect(read(back)).toEqual(read(SCHEMA));
  expect(commentsIn(back)).toEqual(commentsIn(SCHEMA));
});

test('a change of type drops only the keywords of the old type', () => {
  const { region } = read(edited((root) => changeType(root, at('region'), 'integer'))).properties;
  expect(region).toEqual({ type: 'integer', example: 'eu' });
});

test('any changes of type leave a schema that the server takes', async () => {
  const field = fc.constantFrom('region', 'network', 'ports');
  const changes = fc.array(fc.tuple(field, fc.constantFrom(...FIELD_TYPES)), { maxLength: 5 });
  const holds = fc.asyncProperty(changes, async (steps) => {
    let text = SCHEMA;
    for (const [name, type] of steps) {
      text = edited((root) => changeType(root, at(name), type), text);
      expect(fieldTypeOf(read(text).properties[name])).toBe(type);
    }
    expect(await checkSchema(read(text), [], false)).toEqual([]);
  });
  await fc.assert(holds, { seed: 1, numRuns: 50 });
});

test('an example gives types for what the schema lacks, and none of its values', () => {
  const example =
    read(`{apiVersion: a.io/v1, kind: A, metadata: {name: a}, spec: {size: 3, password: hunter2, tags: {team: a},
    rules: [{port: 80, weight: 1}, {port: http, weight: 0.5, open: true}], zones: [], extra: {}, later: null}}`);
  const start = 'type: object\nproperties:\n  spec:\n    properties:\n      size: {type: string} # mine\n';
  const text = edited((root) => fieldsFromExample(root, [], example), start);
  expect(text.startsWith(start)).toBe(true);
  const open = 'x-kubernetes-preserve-unknown-fields: true';
  expect(read(text).properties.spec.properties).toEqual(
    read(`{size: {type: string}, password: {type: string}, tags: {type: object, additionalProperties: {type: string}},
      rules: {type: array, items: {type: object, properties:
        {port: {x-kubernetes-int-or-string: true}, weight: {type: number}, open: {type: boolean}}}},
      zones: {type: array, items: {${open}}}, extra: {type: object, ${open}}, later: {${open}}}`),
  );
  expect(fieldsFromExample(read(text), [], example.spec)).toEqual([]);
});

test('the schema of any example is one that the server takes', async () => {
  const holds = fc.asyncProperty(fc.dictionary(fc.string(), fc.jsonValue({ maxDepth: 3 })), async (spec) => {
    const text = edited((root) => fieldsFromExample(root, [], { spec }), toYaml({ type: 'object' }));
    expect(await checkSchema(read(text), [], true)).toEqual([]);
  });
  await fc.assert(holds, { seed: 1, numRuns: 60 });
});
