import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { connect, createServer as createTcpServer } from 'node:net';
import { delimiter, dirname, join } from 'node:path';
import { pipeline } from 'node:stream';
import type { TLSSocket } from 'node:tls';
import { afterEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { chooseProxy } from '../../src/cluster/kubeconfig/choose-proxy.ts';
import { appForTest } from '../support/app.ts';
import { makeCertificate } from '../support/certificate.ts';
import { folderWith } from '../support/folder.ts';
import { kubeconfigFile, kubeconfigText, listenForTest, mockCluster } from '../support/mock-cluster.ts';

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllEnvs();
});

const exec = { apiVersion: 'client.authentication.k8s.io/v1', command: './token.sh' };

/** Prints token-1, token-2 and so on, and keeps what it was told. */
function countingPlugin(expiry?: Date): string {
  const status = JSON.stringify({ token: 'token-%s', expirationTimestamp: expiry });
  return `#!/bin/sh
echo "$KUBERNETES_EXEC_INFO" >> "$0.runs"
printf '{"kind":"ExecCredential","status":${status}}' $(wc -l < "$0.runs")`;
}

async function tunnelTo(target: string) {
  const asked: (string | undefined)[] = [];
  const proxy = createServer().on('connect', (request, client) => {
    asked.push(request.url);
    client.write('HTTP/1.1 200 OK\r\n\r\n');
    pipeline(client, connect(Number(new URL(target).port), '127.0.0.1'), client, () => {});
  });
  return { url: `http://127.0.0.1:${await listenForTest(proxy)}`, asked };
}

async function namespacesWith(cluster: object, user?: object, beside?: Record<string, string>) {
  const { get } = await appForTest({ kubeconfig: kubeconfigFile(cluster, user, beside) });
  return (await get('cluster/namespaces')).json();
}

test('a list of files, a proxy, a server with a path and a plugin all work as in kubectl', async () => {
  const [dev, prod] = [await mockCluster(), await mockCluster()];
  const proxy = await tunnelTo(dev.url);
  const expiry = new Date(Date.now() + 3_600_000);
  const folder = folderWith({
    'a/a.yaml': kubeconfigText({ ...dev.cluster, server: `${dev.url}/fleet/c1`, 'proxy-url': proxy.url }, { exec }),
    'a/token.sh': countingPlugin(expiry),
    'b.yaml': kubeconfigText(prod.cluster, { token: 'prod-token' }, 'prod'),
  });
  const kubeconfigList = ['a/a.yaml', 'missing.yaml', 'b.yaml'].map((name) => join(folder, name)).join(delimiter);
  const { get } = await appForTest({ kubeconfigList });

  expect((await get('session')).json()).toMatchObject({
    currentContext: 'dev',
    contexts: [{ name: 'dev' }, { name: 'prod' }],
  });
  await Promise.all([get('cluster/namespaces'), get('cluster/namespaces')]);
  await get('cluster/namespaces');
  vi.setSystemTime(expiry);
  await get('cluster/namespaces');
  await get('cluster/namespaces?context=prod');

  expect(dev.requests.map(({ headers }) => headers.authorization?.slice(7))).toEqual([
    'token-1',
    'token-1',
    'token-1',
    'token-2',
    'prod-token',
  ]);
  expect(new Set(dev.requests.map(({ url }) => url))).toEqual(new Set(['/fleet/c1/api/v1/namespaces?limit=500']));
  expect(new Set(proxy.asked)).toEqual(new Set([new URL(dev.url).host]));
  expect(prod.requests).toHaveLength(0);
});

describe('an exec plugin', () => {
  test('is told about the cluster, and runs again when its token is refused', async () => {
    const mock = await mockCluster(({ headers }, response) =>
      response.writeHead(headers.authorization === 'Bearer token-2' ? 200 : 401).end('{}'),
    );
    const kubeconfig = kubeconfigFile(
      mock.cluster,
      { exec: { ...exec, provideClusterInfo: true } },
      { 'token.sh': countingPlugin() },
    );
    const { get } = await appForTest({ kubeconfig });
    expect((await get('cluster/namespaces')).statusCode).toBe(200);
    expect(JSON.parse(readFileSync(join(dirname(kubeconfig), 'token.sh.runs'), 'utf8').split('\n')[0])).toMatchObject({
      apiVersion: exec.apiVersion,
      spec: { interactive: false, cluster: { server: mock.url, 'certificate-authority-data': expect.any(String) } },
    });
  });

  test('gets its arguments and environment, and may give a client certificate', async () => {
    const mock = await mockCluster();
    const { cert, key } = makeCertificate('carol');
    const folder = folderWith({
      answer: JSON.stringify({ status: { clientCertificateData: cert, clientKeyData: key } }),
    });
    const plugin = { ...exec, args: ['answer'], env: [{ name: 'FROM', value: folder }] };
    await namespacesWith(mock.cluster, { exec: plugin }, { 'token.sh': '#!/bin/sh\ncat "$FROM/$1"' });
    expect((mock.requests[0].socket as TLSSocket).getPeerCertificate().subject.CN).toBe('carol');
  });

  test.each([
    [
      'is missing',
      { command: 'formwork-no-such-plugin', installHint: 'Get it\nfrom IT.' },
      '',
      'was not found. Get it from IT.',
    ],
    ['fails', {}, 'echo "Run sso login" >&2; exit 1', 'failed: Run sso login'],
    ['prints something else', {}, 'echo CANARY', 'did not print an ExecCredential'],
    ['needs a terminal', { interactiveMode: 'Always' }, '', 'needs a terminal'],
  ])('that %s is explained', async (_, fields, script, message) => {
    const mock = await mockCluster();
    const { error } = await namespacesWith(
      mock.cluster,
      { exec: { ...exec, ...fields } },
      { 'token.sh': `#!/bin/sh\n${script}` },
    );
    expect(error).toEqual({ code: 'credentials-failed', message: expect.stringContaining(message) });
    expect(error.message).not.toContain('CANARY');
  });

  test('that hangs does not hang the request', async () => {
    const mock = await mockCluster();
    const { get } = await appForTest({
      kubeconfig: kubeconfigFile(mock.cluster, { exec: { ...exec, command: 'sleep', args: ['5'] } }),
    });
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
    const answer = get('cluster/namespaces');
    while (vi.getTimerCount() === 0) await new Promise(setImmediate);
    vi.advanceTimersByTime(15_000);
    expect((await answer).json().error.message).toContain('has not finished');
  });
});

test('a rotated token file and a rewritten kubeconfig need no restart', async () => {
  const mock = await mockCluster();
  const kubeconfig = kubeconfigFile(mock.cluster, { tokenFile: 'token' }, { token: 'one\n' });
  const { get } = await appForTest({ kubeconfig });
  await get('cluster/namespaces');
  writeFileSync(join(dirname(kubeconfig), 'token'), 'two\n');
  await get('cluster/namespaces');
  writeFileSync(
    kubeconfig,
    kubeconfigText(mock.cluster, { 'auth-provider': { name: 'oidc', config: { 'id-token': 'three' } } }),
  );
  await get('cluster/namespaces');
  expect(mock.requests.map(({ headers }) => headers.authorization)).toEqual([
    'Bearer one',
    'Bearer two',
    'Bearer three',
  ]);
});

test('a server is trusted only as the kubeconfig says', async () => {
  const { url, cluster } = await mockCluster();
  const proxied = { ...cluster, 'proxy-url': (await tunnelTo(url)).url };
  const untrusted = { error: { code: 'unreachable', message: expect.stringContaining('not trusted') } };
  expect(await namespacesWith({ server: url, 'insecure-skip-tls-verify': true })).toEqual({ namespaces: [] });
  expect(await namespacesWith({ server: url })).toEqual(untrusted);
  for (const route of [cluster, proxied]) {
    expect(await namespacesWith({ ...route, 'tls-server-name': 'cluster.test' })).toEqual({ namespaces: [] });
    expect(await namespacesWith({ ...route, 'tls-server-name': 'other.test' })).toEqual(untrusted);
  }
});

test("a proxy's refusal is not taken for the cluster's", async () => {
  const { cluster } = await mockCluster();
  const proxy = createServer().on('connect', (_, client) => client.end('HTTP/1.1 403 Forbidden\r\n\r\n'));
  const { error } = await namespacesWith({ ...cluster, 'proxy-url': `http://127.0.0.1:${await listenForTest(proxy)}` });
  expect(error).toEqual({ code: 'unreachable', message: expect.stringContaining('the proxy answered 403') });
});

test('a SOCKS proxy is left to look up the name', async () => {
  const { url, cluster } = await mockCluster();
  let asked = '';
  const proxy = createTcpServer(async (client) => {
    await once(client, 'data');
    client.write(Buffer.from([5, 0]));
    asked = String(await once(client, 'data'));
    client.write(Buffer.from([5, 0, 0, 1, 0, 0, 0, 0, 0, 0]));
    pipeline(client, connect(Number(new URL(url).port), '127.0.0.1'), client, () => {});
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void proxy.close());
  const proxied = {
    server: url.replace('127.0.0.1', 'localhost'),
    'proxy-url': `socks5://127.0.0.1:${proxy.address().port}`,
  };
  expect(await namespacesWith({ ...cluster, ...proxied, 'tls-server-name': 'cluster.test' })).toEqual({
    namespaces: [],
  });
  expect(asked).toContain('localhost');
});

test('no credentials go over plain HTTP', async () => {
  const port = await listenForTest(
    createServer(({ headers }, response) =>
      response.end(JSON.stringify({ items: [{ metadata: { name: headers.authorization ?? 'anonymous' } }] })),
    ),
  );
  expect(await namespacesWith({ server: `http://127.0.0.1:${port}` })).toEqual({ namespaces: ['anonymous'] });
});

test.each([
  ['https://k8s.example.test', 'http://127.0.0.1:3128/'],
  ['https://192.0.2.200', 'http://127.0.0.1:3128/'],
  ['https://192.0.2.7:6443', undefined],
  ['https://k8s.corp.test', undefined],
  ['https://127.0.0.1:6443', undefined],
])('by the environment, %s has the proxy %s', (server, proxy) => {
  for (const name of ['https_proxy', 'no_proxy']) vi.stubEnv(name, '');
  vi.stubEnv('HTTPS_PROXY', '127.0.0.1:3128');
  vi.stubEnv('NO_PROXY', 'corp.test, 192.0.2.0/25');
  expect(chooseProxy(new URL(server), undefined)?.proxy.href).toBe(proxy);
});

test.each([
  ['users:\n- token: "CANARY\n', /not valid at line \d/],
  ['apiVersion: v1\nkind: Pod\n', /some other kind of file/],
  ['clusters: 5\n', /"clusters" must be a list/],
  ['current-context: gone\n', /no context named "gone"/],
])('the session says what is wrong with %j', async (config, problem) => {
  const { get } = await appForTest({ kubeconfig: join(folderWith({ config }), 'config') });
  const session = await get('session');
  expect(session.json()).toMatchObject({ authorized: true, contexts: [], problem: expect.stringMatching(problem) });
  expect(session.body).not.toContain('CANARY');
});
