import { once } from 'node:events';
import { expect, test } from 'vitest';
import { KubeconfigClusters } from '../../src/cluster/kubeconfig/kubeconfig-clusters.ts';
import { clusterDefinitions } from '../../src/cluster/kubeconfig-definitions.ts';
import { appForTest } from '../support/app.ts';
import { kubeconfigFile, mockCluster } from '../support/mock-cluster.ts';

async function connectTo(handler: Parameters<typeof mockCluster>[0]) {
  const mock = await mockCluster(handler);
  return new KubeconfigClusters({ kubeconfig: kubeconfigFile(mock.cluster) }).connect();
}

const path = ['api'];

test('a cluster that says nothing, or stops midway, times out', async () => {
  const silent = await connectTo(() => {});
  const stalled = await connectTo((_, response) => response.write('{'));
  await expect(silent.read({ path, timeoutMs: 100 })).rejects.toMatchObject({ code: 'timeout' });
  await expect(stalled.read({ path, timeoutMs: 300 })).rejects.toMatchObject({ code: 'timeout' });
});

test('an answer that is cut short is no answer', async () => {
  const cluster = await connectTo((_, response) => response.write('{"items":[', () => response.destroy()));
  await expect(cluster.read({ path })).rejects.toMatchObject({ code: 'unreachable' });
});

test("a gateway's HTML is not shown", async () => {
  const failing = await connectTo((_, response) => response.writeHead(502).end('<h1>Bad gateway</h1>'));
  const signIn = await connectTo((_, response) => response.end('<h1>Sign in</h1>'));
  await expect(failing.readJson({ path })).rejects.toThrow(/^The cluster answered 502\.$/);
  await expect(signIn.readJson({ path })).rejects.toThrow('did not answer in JSON');
});

const dryRun = { method: 'POST', query: { dryRun: 'All' } };

test.each([
  ['a read is retried', {}, [429, 503, 200], '0', 200, 3],
  ['ten retries are the most', {}, Array(20).fill(429), '0', 429, 11],
  ['no header, no retry', {}, [503, 200], undefined, 503, 1],
  ['a long wait is not made', {}, [429, 200], '3600', 429, 1],
  ['a refusal is final', {}, [403, 200], '0', 403, 1],
  ['a dry run gives its last answer', dryRun, [500, 422], '0', 422, 2],
  ['a throttled write gives its last answer', { method: 'POST' }, [429, 409], '0', 409, 2],
  ['a write may succeed after a 5xx', { method: 'PATCH' }, [503, 200], '0', 200, 2],
  ['a write that may have landed is not called refused', { method: 'PATCH' }, [504, 409], '0', 504, 2],
  ['nor are its credentials blamed', { method: 'PATCH' }, [504, 401], '0', 504, 2],
  ['a create that may have landed is not repeated', { method: 'POST' }, [504, 201], '0', 504, 1],
])('Retry-After: %s', async (_, request, statuses, retryAfter, status, attempts) => {
  let asked = 0;
  const cluster = await connectTo((_, response) =>
    response.writeHead(statuses[asked++], retryAfter && { 'retry-after': retryAfter }).end(),
  );
  expect([(await cluster.send({ path, ...request })).status, asked]).toEqual([status, attempts]);
});

test('warnings arrive as their own texts', async () => {
  const warning = ['299 - "field \\"a, b\\" is old", 299 - "second"', Buffer.from('299 - "größe"').toString('latin1')];
  const cluster = await connectTo((_, response) => response.writeHead(200, { warning }).end());
  expect((await cluster.send({ path })).warnings).toEqual(['field "a, b" is old', 'second', 'größe']);
});

test('a read on a socket that the server has dropped is repeated, and a write is not', async () => {
  const used = new WeakSet();
  const cluster = await connectTo(({ socket }, response) =>
    used.has(socket) ? socket.destroy() : used.add(socket) && response.end('ok'),
  );
  expect([await cluster.read({ path }), await cluster.read({ path })]).toEqual(['ok', 'ok']);
  await expect(cluster.send({ method: 'POST', path, body: '{}' })).rejects.toMatchObject({ code: 'unreachable' });
});

test('a watch gives whole lines, outlives the timeout, and hangs up when aborted', async () => {
  let closed: Promise<unknown> | undefined;
  const cluster = await connectTo((_, response) => {
    closed = once(response, 'close');
    response.write('one\ntw');
    setTimeout(() => response.write('o\n'), 700);
  });
  const stop = new AbortController();
  const lines = [];
  for await (const line of cluster.watch({ path, signal: stop.signal, timeoutMs: 500 }))
    if (lines.push(line) === 2) stop.abort();
  expect(lines).toEqual(['one', 'two']);
  await closed;
});

test('a watch that is cut off says so', async () => {
  const cluster = await connectTo((_, response) => response.write('half a li', () => response.destroy()));
  await expect(cluster.watch({ path }).next()).rejects.toMatchObject({ code: 'unreachable' });
});

test('on a server without aggregated discovery, a broken group hides no other', async () => {
  const group = (groupVersion: string) => ({ versions: [{ groupVersion }] });
  const resources = (name: string, kind: string) => ({
    resources: [{ name, kind, namespaced: true, verbs: ['create', 'get'] }],
  });
  const answers: Record<string, object> = {
    '/api': { versions: ['v1'] },
    '/apis': { groups: [group('broken.example.com/v1'), group('a.example.com/v1')] },
    '/api/v1': resources('pods', 'Pod'),
    '/apis/a.example.com/v1': resources('cacti', 'Cactus'),
  };
  const mock = await mockCluster(({ url = '' }, response) =>
    response.writeHead(answers[url] ? 200 : 503).end(JSON.stringify(answers[url])),
  );
  const kubeconfig = kubeconfigFile(mock.cluster);
  const { get } = await appForTest({ kubeconfig });
  expect((await get('cluster/kinds')).json()).toMatchObject({
    kinds: [{ plural: 'pods' }, { plural: 'cacti' }],
    failures: [{ apiVersion: 'broken.example.com/v1', message: 'The cluster answered 503.' }],
  });
  await expect(clusterDefinitions({ kubeconfig }, ['broken.example.com/v1'])).rejects.toThrow(
    'Cannot read the schemas of broken.example.com/v1. The cluster answered 503.',
  );
});
