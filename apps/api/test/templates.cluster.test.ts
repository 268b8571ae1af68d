import { parseFile, toJson } from '@formwork/document';
import { packs } from '@formwork/packs';
import { templates } from '@formwork/packs/templates';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { resourcePath } from '../src/cluster/resource-path.ts';
import { type Sandbox, startSandbox } from '../src/sandbox/start-sandbox.ts';

let sandbox: Sandbox;

beforeAll(async () => {
  sandbox = await startSandbox({ crds: packs.flatMap(({ crds }) => crds) });
});

afterAll(() => sandbox?.stop());

async function create(object, query) {
  const served = await sandbox.admin.resolve(object.apiVersion, object.kind);
  if (!served) return { status: 404, text: `${object.kind} is not served.` };
  const path = resourcePath(served, object.metadata.namespace ?? 'default');
  return sandbox.admin.send({ method: 'POST', path, query, body: toJson(object), contentType: 'application/json' });
}

test.each(templates)('the API server accepts every object of $id', async ({ yaml }) => {
  const objects = parseFile(yaml).documents.map(({ content }) => content.value);
  expect(objects).not.toEqual([]);
  for (const object of objects) {
    const { status, text } = await create(object, { dryRun: 'All', fieldValidation: 'Strict' });
    expect(status, text).toBe(201);
  }
});
