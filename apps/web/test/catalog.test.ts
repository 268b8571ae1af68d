import { toYaml } from '@formwork/document';
import { packs } from '@formwork/packs';
import { definitionsFromCrd, kindId, summarize } from '@formwork/schemas';
import { beforeEach, expect, test, vi } from 'vitest';
import { orderKinds, searchKinds } from '../src/kinds/search-kinds.ts';

const WIDGET = { group: 'example.com', version: 'v1', kind: 'Widget' };
const widget = { apiVersion: 'example.com/v1', kind: 'Widget' };
const crd = {
  apiVersion: 'apiextensions.k8s.io/v1',
  kind: 'CustomResourceDefinition',
  spec: {
    group: 'example.com',
    scope: 'Namespaced',
    names: { kind: 'Widget', plural: 'widgets', shortNames: ['wd'] },
    versions: [{ name: 'v1', served: true, schema: { openAPIV3Schema: { type: 'object' } } }],
  },
};

function sourceOfWidgets(name) {
  const definitions = () => definitionsFromCrd(crd, name, name);
  return {
    name,
    list: vi.fn(async () => ({ kinds: definitions().map(summarize) })),
    load: vi.fn(async () => definitions()),
  };
}

beforeEach(() => void vi.resetModules());

async function start(...sources) {
  const { registerPacks } = await import('../src/catalog/packs.ts');
  const { keepCatalogCurrent, refreshListing } = await import('../src/catalog/keep-catalog.ts');
  const { useCatalog, loadDefinitionsFor } = await import('../src/catalog/definitions.ts');
  const { currentKinds } = await import('../src/catalog/kinds.ts');
  const { setFiles } = await import('../src/workspace/store.ts');
  const { createFile } = await import('../src/workspace/file.ts');
  registerPacks(packs);
  keepCatalogCurrent(sources);
  const state = useCatalog.getState;
  return {
    state,
    refreshListing,
    currentKinds,
    want: (...values) => loadDefinitionsFor(values),
    open: (...texts) => setFiles(texts.map((text, i) => createFile(`${i}.yaml`, text))),
    async settled() {
      await vi.waitUntil(
        () => state().loading.size === 0 && !Object.values(state().listings).some((each) => each.loading),
      );
      return state().catalog.get(WIDGET);
    },
  };
}

test('a schema is loaded only when a document holds its kind, at any depth', async () => {
  const flag = sourceOfWidgets('flag');
  const page = await start(flag);
  expect(await page.settled()).toBeUndefined();
  expect(page.currentKinds()).toContainEqual(expect.objectContaining({ ...WIDGET, source: 'flag' }));
  page.want({ spec: { inputs: [widget] } });
  page.want({ ...widget });
  expect(page.state().loading).toEqual(new Set([kindId(WIDGET)]));
  expect(await page.settled()).toMatchObject({ source: 'flag' });
  expect(flag.load).toHaveBeenCalledOnce();
});

test('a slow source holds back no form, and wins once it answers', async () => {
  const cluster = sourceOfWidgets('cluster');
  let answer = () => {};
  cluster.list.mockImplementationOnce(() => new Promise((resolve) => (answer = () => resolve(cluster.list()))));
  const page = await start(sourceOfWidgets('added'), cluster);
  page.want(widget);
  await vi.waitUntil(() => page.state().catalog.get(WIDGET)?.source === 'added');
  expect(page.state().loading.size).toBe(1);
  answer();
  expect(await page.settled()).toMatchObject({ source: 'cluster' });
});

test('an open CRD spares the sources, which are asked once it is closed', async () => {
  const flag = sourceOfWidgets('flag');
  const page = await start(flag);
  page.open(toYaml(crd));
  page.want(widget);
  expect(await page.settled()).toMatchObject({ source: 'workspace', origin: '0.yaml' });
  expect(flag.load).not.toHaveBeenCalled();
  page.open();
  expect(await page.settled()).toMatchObject({ source: 'flag' });
});

test('a schema outlives an equal or a failed listing, but not one that lacks it', async () => {
  const cluster = sourceOfWidgets('cluster');
  const page = await start(cluster);
  page.want(widget);
  const first = await page.settled();
  await page.refreshListing('cluster');
  expect(await page.settled()).toBe(first);
  cluster.list.mockRejectedValueOnce(new Error('No route.'));
  await page.refreshListing('cluster');
  expect(await page.settled()).toBe(first);
  expect(page.state().listings.cluster.failure).toBe('No route.');
  cluster.list.mockResolvedValueOnce({ kinds: [] });
  await page.refreshListing('cluster');
  expect(await page.settled()).toBeUndefined();
});

test('the next source serves when the best one fails to load', async () => {
  const cluster = sourceOfWidgets('cluster');
  cluster.load.mockRejectedValue(new Error('Forbidden.'));
  const page = await start(cluster, sourceOfWidgets('added'));
  page.want(widget);
  expect(await page.settled()).toMatchObject({ source: 'added' });
});

test('a web location hears of a kind only after the others lack it, and again only on a retry', async () => {
  const remote = { ...sourceOfWidgets('remote'), questionFor: () => ['a host'] };
  remote.load.mockRejectedValueOnce(new Error('No route.'));
  const page = await start(remote, sourceOfWidgets('flag'));
  const gizmo = { ...widget, kind: 'Gizmo' };
  page.want(widget, gizmo);
  await page.settled();
  await page.refreshListing('flag');
  await page.settled();
  expect(remote.load.mock.calls).toEqual([[[{ ...WIDGET, kind: 'Gizmo' }]]]);
  expect([...page.state().failures.values()]).toEqual(['No route.']);
  (await import('../src/catalog/keep-catalog.ts')).retryFailures();
  await page.settled();
  expect(page.state().failures.size).toBe(0);
});

test.each([
  ['certificates', 'Certificate'],
  ['certificates.cert-manager.io', 'Certificate'],
  ['xrd', 'CompositeResourceDefinition'],
  ['wd', 'Widget'],
  ['clusteriss', 'ClusterIssuer'],
])('the picker takes %s for %s', async (query, kind) => {
  const page = await start(sourceOfWidgets('flag'));
  await page.settled();
  expect(searchKinds(orderKinds(page.currentKinds(), []), query)[0].kind).toBe(kind);
});
