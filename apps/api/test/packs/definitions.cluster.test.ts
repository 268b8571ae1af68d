import { afterAll, beforeAll, expect, test } from 'vitest';
import { compositeCrds } from '../../../../packages/packs/src/crossplane/defines/composite.ts';
import { managedCrds } from '../../../../packages/packs/src/crossplane/defines/managed.ts';
import { MRD_CASES } from '../../../../packages/packs/test/crossplane/mrd-cases.ts';
import { CLAIM, xrd } from '../../../../packages/packs/test/crossplane/objects.ts';
import { type Sandbox, startSandbox } from '../../src/sandbox/start-sandbox.ts';

let sandbox: Sandbox;
beforeAll(async () => {
  sandbox = await startSandbox();
});
afterAll(() => sandbox?.stop());

/** Why the API server refuses a CRD, or undefined when it would create it. */
async function refusalOf(crd) {
  const { status, text } = await sandbox.admin.send({
    method: 'POST',
    path: ['apis', 'apiextensions.k8s.io', 'v1', 'customresourcedefinitions'],
    query: { dryRun: 'All', fieldValidation: 'Strict' },
    body: JSON.stringify(crd),
  });
  expect([201, 400, 422]).toContain(status);
  return status === 201 ? undefined : JSON.parse(text).message;
}

const crdOf = (mrd) => ({ ...managedCrds(mrd)[0], metadata: mrd.metadata });

test.each(Object.entries(MRD_CASES))('the API server agrees with %s', async (_, { breaks, passes }) => {
  for (const [mrd] of breaks) expect.soft(await refusalOf(crdOf(mrd)), JSON.stringify(mrd.spec)).toBeDefined();
  for (const mrd of passes) expect.soft(await refusalOf(crdOf(mrd))).toBeUndefined();
});

test('the API server takes the CRDs derived from XRDs', async () => {
  const crds = [xrd('v1', CLAIM), xrd('v2'), xrd('v2', 'scope: Cluster')].flatMap(compositeCrds);
  expect(await Promise.all(crds.map(refusalOf))).toEqual([undefined, undefined, undefined, undefined]);
});
