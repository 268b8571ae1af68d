import { connect } from 'node:net';
import { expect, test, vi } from 'vitest';
import { findSharedCluster } from '../../src/access/find-shared-cluster.ts';
import { appForTest } from '../support/app.ts';
import { kubeconfigFile, mockCluster } from '../support/mock-cluster.ts';

async function sharedApp(handler?: Parameters<typeof mockCluster>[0]) {
  const mock = await mockCluster(handler);
  return {
    mock,
    ...(await appForTest({ shared: true, kubeconfig: kubeconfigFile(mock.cluster, { token: 'own', as: 'root' }) })),
  };
}

test("sends the caller's token and none of the kubeconfig's credentials", async () => {
  const { mock, get } = await sharedApp();
  expect((await get('cluster/namespaces')).json().error.code).toBe('token-required');
  expect((await get('cluster/namespaces?context=other', 'alice')).json().error.code).toBe('unknown-context');
  await get('cluster/namespaces', 'alice');
  expect(mock.requests.map(({ headers }) => [headers.authorization, headers['impersonate-user']])).toEqual([
    ['Bearer alice', undefined],
  ]);
});

test('has no disk routes', async () => {
  const { get, put } = await sharedApp();
  expect([(await get('files', 'alice')).statusCode, (await put('files', {}, 'alice')).statusCode]).toEqual([404, 404]);
});

test('answers to any name, and only to its own page', async () => {
  const { app } = await sharedApp();
  const status = async (headers: object) =>
    (await app.inject({ url: '/api/v1/session', headers: { host: 'formwork.test', ...headers } })).statusCode;
  expect(await status({ origin: 'https://formwork.test' })).toBe(200);
  expect(await status({ origin: 'https://public.test', 'sec-fetch-site': 'same-origin' })).toBe(200);
  expect(await status({ origin: 'https://sibling.formwork.test', 'sec-fetch-site': 'same-site' })).toBe(403);
});

test('slows one caller without slowing another, or the health check', async () => {
  const { get } = await sharedApp();
  for (let i = 0; i < 1200; i++) expect((await get('kinds', 'alice')).statusCode).toBe(200);
  const refused = await get('kinds', 'alice');
  expect([refused.json().error.code, Number(refused.headers['retry-after']) > 0]).toEqual(['rate-limited', true]);
  expect([(await get('kinds', 'bob')).statusCode, (await get('health', 'alice')).statusCode]).toEqual([200, 200]);
});

test('logs each request without its token or query', async () => {
  const { get, logs } = await sharedApp();
  await get('cluster/namespaces?continue=CANARY', 'CANARY');
  expect(JSON.parse(logs.at(-1) ?? '')).toMatchObject({
    level: 'info',
    route: '/api/v1/cluster/namespaces',
    status: 200,
  });
  expect(logs.join()).not.toContain('CANARY');
});

test('on shutdown finishes a request under way, and waits for no idle socket', async () => {
  let answer: (() => void) | undefined;
  const { app, url } = await sharedApp((_, response) => (answer = () => response.end('{}')));
  connect(Number(new URL(url).port), '127.0.0.1').on('error', () => {});
  const pending = fetch(`${url}/api/v1/cluster/namespaces`, { headers: { authorization: 'Bearer alice' } });
  await vi.waitUntil(() => answer, 10_000);
  const closed = app.close();
  await vi.waitUntil(() => app.closing.aborted);
  answer?.();
  expect(await (await pending).json()).toEqual({ namespaces: [] });
  await closed;
});

test('in a pod, finds its own cluster', async () => {
  const { url, cluster } = await mockCluster();
  const env = { KUBERNETES_SERVICE_HOST: '127.0.0.1', KUBERNETES_SERVICE_PORT: new URL(url).port };
  const { summary, endpoint } = findSharedCluster({}, env, cluster['certificate-authority']);
  expect(summary).toEqual({ name: 'in-cluster', namespace: 'default', server: url });
  expect(endpoint.ca?.toString()).toContain('BEGIN CERTIFICATE');
});

test('refuses a cluster on plain HTTP', () => {
  expect(() => findSharedCluster({ kubeconfig: kubeconfigFile({ server: 'http://127.0.0.1:1' }) }, {})).toThrow(
    'only over HTTPS',
  );
});
