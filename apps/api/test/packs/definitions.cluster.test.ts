import { afterAll, beforeAll, expect, test } from 'vitest';
import { compositeCrds } from '../../../../packages/packs/src/crossplane/defines/composite.ts';
import { managedCrds } from '../../../../packages/packs/src/crossplane/defines/managed.ts';
import { MRD_CASES } from '../../../../packages/packs/test/crossplane/mrd-cases.ts';
import { CLAIM, xrd } from '../../../../packages/packs/test/crossplane/objects.ts';
import { XRD_CASES } from '../../../../packages/packs/test/crossplane/xrd-cases.ts';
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

/** Of an XRD's composite and claim. Crossplane names the composite's CRD as the XRD is named. */
async function refusalsOf(xrd) {
  const [composite, ...claims] = compositeCrds(xrd);
  const versions = composite.spec.versions.map((version, i) => ({
    ...version,
    additionalPrinterColumns: xrd.spec.versions[i].additionalPrinterColumns,
  }));
  const crds = [{ ...composite, metadata: xrd.metadata, spec: { ...composite.spec, versions } }, ...claims];
  return (await Promise.all(crds.map(refusalOf))).filter(Boolean);
}

// A clash between the two sets of names is refused by Crossplane itself.
const { 'xrd-claim-names': _clashes, ...judgedByServer } = XRD_CASES;

test.each(Object.entries(judgedByServer))('the API server agrees with %s', async (_, { breaks, passes }) => {
  for (const [xrd] of breaks) expect.soft(await refusalsOf(xrd), JSON.stringify(xrd.spec)).not.toEqual([]);
  for (const xrd of passes) expect.soft(await refusalsOf(xrd)).toEqual([]);
});

test('the API server takes the CRDs derived from XRDs', async () => {
  const crds = [xrd('v1', CLAIM), xrd('v2'), xrd('v2', 'scope: Cluster')].flatMap(compositeCrds);
  expect(await Promise.all(crds.map(refusalOf))).toEqual([undefined, undefined, undefined, undefined]);
});
