import { kindKeyOf } from '@formwork/schemas';
import { expect, test } from 'vitest';
import core from '../../src/core/pack.ts';

const { list, load } = core.lazyKinds;
const DEPLOYMENT = kindKeyOf('apps/v1', 'Deployment');

function fieldsIn(schema, found = new Map()) {
  for (const [name, field] of Object.entries(schema.properties ?? {})) {
    if (found.has(field) || name === 'apiVersion' || name === 'kind') continue;
    found.set(field, name);
    fieldsIn(field.items ?? field, found);
  }
  return found;
}

test('lists each kind with its names and a sentence about it', async () => {
  const kinds = await list();
  expect(kinds.find(({ kind }) => kind === 'Deployment')).toMatchObject({
    plural: 'deployments',
    shortNames: ['deploy'],
    namespaced: true,
  });
  expect(kinds.filter(({ about }) => !about)).toEqual([]);
});

test('has help text for every kind, and for nearly every field', async () => {
  const definitions = await Promise.all((await list()).map((kind) => load(kind, { helpText: true })));
  const fields = definitions.flatMap(({ schema }) => [...fieldsIn(schema).keys()]);
  expect(definitions.filter(({ schema }) => !schema.description)).toEqual([]);
  expect(fields.filter(({ description }) => description).length / fields.length).toBeGreaterThan(0.99);
  expect(fields.filter(({ description }) => /\*\/|^\s*\*|\\\*/.test(description ?? ''))).toEqual([]);
});

test('loads a definition once, with no help text unless asked', async () => {
  const definition = await load(DEPLOYMENT, { helpText: false });
  expect(await load(DEPLOYMENT, { helpText: false })).toBe(definition);
  expect(definition.schema.properties.spec.properties.replicas).toEqual({ type: 'integer', format: 'int32' });
  expect(await load({ ...DEPLOYMENT, version: 'v2' }, { helpText: false })).toBeUndefined();
});
