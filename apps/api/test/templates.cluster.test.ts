import { parseFile, toJson } from '@formwork/document';
import { packs } from '@formwork/packs';
import { templates } from '@formwork/packs/templates';
import { allCrdsOf, identify } from '@formwork/schemas';
import { guideFor } from '@formwork/schemas/fields';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { act, actionCases } from '../../../packages/packs/test/app/action-cases.ts';
import { gatewayApiCrds } from '../../../packages/packs/test/app/gateway-api.ts';
import { resourcePath } from '../src/cluster/resource-path.ts';
import { type Sandbox, startSandbox } from '../src/sandbox/start-sandbox.ts';

let sandbox: Sandbox;

beforeAll(async () => {
  const builtIn = (await Promise.all(packs.map(allCrdsOf))).flat();
  // No Crossplane runs here to make the CRDs that an example of a template needs.
  const objects = templates.flatMap(({ yaml }) => parseFile(yaml).documents.map(({ content }) => content.value));
  const defined = objects.flatMap((object) => guideFor(packs, identify(object))?.defines?.(object) ?? []);
  sandbox = await startSandbox({ crds: [...builtIn, ...defined, ...gatewayApiCrds] });
});

afterAll(() => sandbox?.stop());

async function create(object, query) {
  const served = await sandbox.admin.resolve(object.apiVersion, object.kind);
  if (!served) return { status: 404, text: `${object.kind} is not served.` };
  const path = resourcePath(served, object.metadata.namespace ?? 'default');
  return sandbox.admin.send({ method: 'POST', path, query, body: toJson(object), contentType: 'application/json' });
}

async function expectAccepted(objects) {
  expect(objects).not.toEqual([]);
  for (const object of objects) {
    const { status, text } = await create(object, { dryRun: 'All', fieldValidation: 'Strict' });
    expect(status, text).toBe(201);
  }
}

test.each(templates)('the API server accepts every object of $id', ({ yaml }) =>
  expectAccepted(parseFile(yaml).documents.map(({ content }) => content.value)),
);

test.each(actionCases)('the API server accepts the result of %s', (_, title, objects, answers) =>
  // The sandbox has no other namespace.
  expectAccepted(act(title, objects, answers).filter(({ metadata }) => !metadata.namespace)),
);
