import { packs } from '@formwork/packs';
import { kindKeyOf } from '@formwork/schemas';
import { beforeEach, expect, test } from 'vitest';
import { registerPacks } from '../src/catalog/packs.ts';
import { withholdSecrets } from '../src/drafts/withhold-secrets.ts';
import { createTarget } from '../src/form/references/create-target.ts';
import { addDocument, editDocument } from '../src/workspace/actions.ts';
import { findPlaceholders } from '../src/workspace/placeholders.ts';
import { setFiles, useWorkspace } from '../src/workspace/store.ts';

registerPacks(packs);
beforeEach(() => setFiles([]));

const file = () => useWorkspace.getState().files[0];
const unfinished = () => findPlaceholders(file().parsed, 1).map(({ path }) => path);

async function createTwice(apiVersion, kind, keys = []) {
  const after = addDocument('apiVersion: v1\nkind: Pod\nmetadata:\n  name: asker\n');
  await Promise.all([1, 2].map(() => createTarget(kindKeyOf(apiVersion, kind), 'stub', keys, { after })));
  expect(file().documents).toHaveLength(2);
}

test.each([
  ['v1', 'Secret', ['token'], ['stringData', 'token'], 'a'],
  ['v1', 'Secret', ['tls.crt'], ['stringData', 'tls.crt'], 'a\nb\n'],
  ['v1', 'ConfigMap', [], ['data'], { a: 'b' }],
  ['v1', 'Service', [], ['spec', 'selector'], { app: 'a' }],
  ['rbac.authorization.k8s.io/v1', 'Role', [], ['rules'], [{ verbs: ['get'] }]],
  ['example.com/v1', 'Widget', [], ['spec'], { size: 1 }],
])('a stub of %s %s %j is unfinished until it is filled in', async (apiVersion, kind, keys, path, value) => {
  await createTwice(apiVersion, kind, keys);
  expect(unfinished()).toEqual([path]);
  expect(withholdSecrets(file().parsed)).toBe(file().parsed.text);
  editDocument(file().documents[1].id, [{ op: 'set', path, value }]);
  expect(unfinished()).toEqual([]);
  expect(file().parsed.text).not.toContain('FILL IN');
});

test('a ServiceAccount is whole by its name alone', async () => {
  await createTwice('v1', 'ServiceAccount');
  expect(unfinished()).toEqual([]);
});
