import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { connect, createServer as createTcpServer } from 'node:net';
import { delimiter, dirname, join } from 'node:path';
import { pipeline } from 'node:stream';
import type { TLSSocket } from 'node:tls';
import { afterEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { clusterDefinitions } from '../../src/cluster/kubeconfig-definitions.ts';
import { chooseProxy } from '../../src/network/choose-proxy.ts';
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

  test('is done when it exits, though a child of it holds its output', async () => {
    const mock = await mockCluster();
    const folder = folderWith();
    const script = `#!/bin/sh\nsleep 60 &\necho $! > ${folder}/child\necho '{"status":{"token":"t"}}'`;
    onTestFinished(() => void process.kill(Number(readFileSync(join(folder, 'child'), 'utf8'))));
    expect(await namespacesWith(mock.cluster, { exec }, { 'token.sh': script })).toEqual({ namespaces: [] });
  });

  test('may take any time over a login for a command', async () => {
    const mock = await mockCluster();
    const script = `#!/bin/sh\nuntil [ -e "$0.done" ]; do sleep 0.02; done\necho '{"status":{"token":"t"}}'`;
    const kubeconfig = kubeconfigFile(mock.cluster, { exec }, { 'token.sh': script });
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
    const definitions = clusterDefinitions({ kubeconfig }, []);
    vi.advanceTimersByTime(600_000);
    writeFileSync(join(dirname(kubeconfig), 'token.sh.done'), '');
    expect(await definitions).toEqual([]);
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

test('an intermediate authority is enough, and with none the system decides', async () => {
  const root = makeCertificate('root');
  const intermediate = makeCertificate('intermediate', undefined, root);
  const leaf = makeCertificate('leaf', undefined, intermediate);
  const { url: server } = await mockCluster(undefined, leaf);
  const trusted = { namespaces: [] };
  expect(await namespacesWith({ server, 'certificate-authority': intermediate.certFile })).toEqual(trusted);
  expect(await namespacesWith({ server })).toHaveProperty('error');
  vi.stubEnv('SSL_CERT_FILE', intermediate.certFile);
  expect(await namespacesWith({ server })).toEqual(trusted);
  expect(await namespacesWith({ server, 'certificate-authority': root.certFile })).toHaveProperty('error');
  vi.stubEnv('SSL_CERT_FILE', '');
  vi.stubEnv('SSL_CERT_DIR', dirname(intermediate.certFile));
  expect(await namespacesWith({ server })).toEqual(trusted);
});

test.each([
  'current-context: a\ncontexts:\n- {name: b, context: {namespace: x, namespace: z}}\ncurrent-context: b\n',
  '{"current-context":"a","contexts":[{"name":"b","context":{"namespace":"x","namespace":"z"}}],"current-context":"b"}',
])('the last of a repeated key wins in %j', async (config) => {
  const { get } = await appForTest({ kubeconfig: join(folderWith({ config }), 'config') });
  expect((await get('session')).json()).toMatchObject({ currentContext: 'b', contexts: [{ namespace: 'z' }] });
});

describe("the environment's proxy", () => {
  function proxyFor(server: string, env: Record<string, string>) {
    for (const name of ['HTTP_PROXY', 'HTTPS_PROXY', 'NO_PROXY'].flatMap((name) => [name, name.toLowerCase()]))
      vi.stubEnv(name, '');
    for (const [name, value] of Object.entries(env)) vi.stubEnv(name, value);
    return chooseProxy(new URL(server))?.proxy.href;
  }

  test.each([
    ['https://a.test', { HTTPS_PROXY: '127.0.0.1:1', https_proxy: '127.0.0.1:2' }, 'http://127.0.0.1:1/'],
    ['https://a.test', { https_proxy: 'https://127.0.0.1:2' }, 'https://127.0.0.1:2/'],
    ['http://a.test', { HTTP_PROXY: '127.0.0.1:1', HTTPS_PROXY: '127.0.0.1:2' }, 'http://127.0.0.1:1/'],
    ['https://a.test', { ALL_PROXY: '127.0.0.1:1', HTTP_PROXY: '127.0.0.1:1' }, undefined],
    ['https://a.test', { HTTPS_PROXY: '127.0.0.1:1', NO_PROXY: 'b.test', no_proxy: 'a.test' }, 'http://127.0.0.1:1/'],
    ['https://127.0.0.1:6443', { HTTPS_PROXY: '127.0.0.1:1' }, undefined],
  ])('for %s with %j is %s', (server, env, proxy) => {
    expect(proxyFor(server, env)).toBe(proxy);
  });

  test.each([
    ['x, CORP.Test', 'k8s.corp.test', 'notcorp.test'],
    ['corp.test:6443', 'k8s.corp.test:6443', 'k8s.corp.test'],
    ['corp.test:443', 'corp.test', 'corp.test:6443'],
    ['.corp.test', 'a.corp.test', 'corp.test'],
    ['*.corp.test', 'a.corp.test', 'corp.test'],
    ['*corp.test,a.test', 'a.test', 'mycorp.test'],
    ['a.test b.test,c.test', 'c.test', 'b.test'],
    ['bücher.test', 'xn--bcher-kva.test', 'bucher.test'],
    ['192.0.2.0/25', '192.0.2.7:6443', '192.0.2.200'],
    ['192.0.2.7:6443,2.8,192.0.2.8/33', '192.0.2.7:6443', '192.0.2.8'],
    ['2001:DB8:0::1', '[2001:db8::1]', '[2001:db8::2]'],
    ['[2001:db8::1]:6443', '[2001:db8::1]:6443', '[2001:db8::1]'],
  ])('with NO_PROXY=%s is skipped for %s but not for %s', (NO_PROXY, direct, proxied) => {
    const env = { HTTPS_PROXY: '127.0.0.1:1', NO_PROXY };
    expect(proxyFor(`https://${direct}`, env)).toBeUndefined();
    expect(proxyFor(`https://${proxied}`, env)).toBeDefined();
  });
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
