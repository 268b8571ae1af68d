import { listAt, mapAt, stringAt, toJson, type ValueMap, valueAt } from '@formwork/document';
import type { Connection } from '../cluster/connection.ts';
import { explainRefusedRead } from '../cluster/explain-failure.ts';
import { waitUntil } from './wait-until.ts';

const CRDS = ['apis', 'apiextensions.k8s.io', 'v1', 'customresourcedefinitions'];

/**
 * Resolves once the CRDs are served and their schemas published, with a line for each that was refused.
 * Of two with one name, the first wins.
 */
export async function installCrds(cluster: Connection, crds: readonly ValueMap[]): Promise<string[]> {
  const created: ValueMap[] = [];
  const refusals: string[] = [];
  const refuse = (crd: ValueMap, why: string): void =>
    void refusals.push(`The sandbox refused the CRD ${nameOf(crd)}. ${why}`);
  for (const crd of crds) {
    // No webhook runs here, so the server must not call one to convert.
    const { conversion: _, ...spec } = mapAt(crd, ['spec']);
    const { resourceVersion: __, ...metadata } = mapAt(crd, ['metadata']);
    const { status, text } = await cluster.send({
      method: 'POST',
      path: CRDS,
      body: toJson({ ...crd, metadata, spec }),
    });
    if (status === 201) created.push(crd);
    else if (status !== 409) refuse(crd, explainRefusedRead(status, text).message);
  }
  for (const crd of created) {
    await waitUntil(`the CRD ${nameOf(crd)}`, async () => {
      if (await isServed(cluster, crd)) return true;
      const clash = await nameClash(cluster, crd);
      if (clash) refuse(crd, clash);
      return clash !== undefined;
    });
  }
  return refusals;
}

async function isServed(cluster: Connection, crd: ValueMap): Promise<boolean> {
  const version = listAt(crd, ['spec', 'versions']).find((each) => valueAt(each, ['served']) === true);
  if (!version) return true;
  const apiVersion = `${stringAt(crd, ['spec', 'group'])}/${stringAt(version, ['name'])}`;
  if (!(await cluster.resolve(apiVersion, stringAt(crd, ['spec', 'names', 'kind']) ?? ''))) return false;
  const published = await cluster.readJson({ path: ['openapi', 'v3'] });
  return valueAt(published, ['paths', `apis/${apiVersion}`]) !== undefined;
}

async function nameClash(cluster: Connection, crd: ValueMap): Promise<string | undefined> {
  const conditions = listAt(await cluster.readJson({ path: [...CRDS, nameOf(crd)] }), ['status', 'conditions']);
  const names = conditions.find((condition) => stringAt(condition, ['type']) === 'NamesAccepted');
  return stringAt(names, ['status']) === 'False' ? stringAt(names, ['message']) : undefined;
}

function nameOf(crd: ValueMap): string {
  return stringAt(crd, ['metadata', 'name']) ?? '';
}
