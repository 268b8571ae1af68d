import { existsSync, readFileSync } from 'node:fs';
import { request as httpRequest } from 'node:http';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { ApiError } from '../../src/api-error.ts';
import { encodePath } from '../../src/cluster/resource-path.ts';
import { appForTest, LAUNCH_TOKEN } from '../support/app.ts';
import { folderWith } from '../support/folder.ts';
import { kubeconfigFile, kubeconfigText, mockCluster } from '../support/mock-cluster.ts';

const token = { 'x-formwork-token': LAUNCH_TOKEN };

describe('a request that is not from the page reaches no cluster', () => {
  test.each([
    ['another Host', { ...token, host: 'other.example.com' }, 'wrong-origin'],
    ['a Host that starts as a loopback address', { ...token, host: '127.0.0.1.example.com' }, 'wrong-origin'],
    ['a Host with a user part', { ...token, host: 'example.com@localhost' }, 'wrong-origin'],
    ['another Origin', { ...token, origin: 'https://other.example.com' }, 'wrong-origin'],
    [
      'an Origin on another local port',
      { ...token, host: 'localhost:1', origin: 'http://localhost:2' },
      'wrong-origin',
    ],
    ['an opaque Origin', { ...token, origin: 'null' }, 'wrong-origin'],
    ['no token', {}, 'token-required'],
    ['a wrong token', { 'x-formwork-token': `${LAUNCH_TOKEN}x` }, 'token-required'],
    ['the token as a bearer', { authorization: `Bearer ${LAUNCH_TOKEN}` }, 'token-required'],
  ])('%s', async (_, headers, code) => {
    const mock = await mockCluster();
    const { app, get } = await appForTest({ kubeconfig: kubeconfigFile(mock.cluster) });
    expect((await app.inject({ url: '/api/v1/cluster/namespaces', headers })).json().error.code).toBe(code);
    expect(mock.requests).toHaveLength(0);
    expect((await get('cluster/namespaces')).statusCode).toBe(200);
  });

  test('a WebSocket upgrade from another origin', async () => {
    const { url } = await appForTest();
    const headers = { ...token, connection: 'Upgrade', upgrade: 'websocket', origin: 'https://other.example.com' };
    const status = await new Promise((resolve) =>
      httpRequest(`${url}/api/v1/cluster/namespaces`, { headers }, (response) =>
        resolve(response.resume().statusCode),
      ).end(),
    );
    expect(status).toBe(403);
  });

  test.each(['text/plain', 'application/x-www-form-urlencoded'])('a %s body', async (type) => {
    const { app } = await appForTest();
    const response = await app.inject({
      method: 'PUT',
      url: '/api/v1/files',
      headers: { ...token, 'content-type': type },
      payload: '{}',
    });
    expect(response.json().error.code).toBe('unsupported-media-type');
  });
});

test('every route but the public few demands the token, and says so in its description', async () => {
  const { app, get } = await appForTest();
  const open: string[] = [];
  for (const [url, methods] of Object.entries<object>((await get('openapi.json')).json().paths)) {
    for (const [method, { security }] of Object.entries(methods)) {
      const { statusCode } = await app.inject({ method: method as 'get', url });
      expect(statusCode === 401, url).toBe(security !== undefined);
      if (!security) open.push(url.replace('/api/v1/', ''));
    }
  }
  expect(open.sort()).toEqual(['definition', 'health', 'kinds', 'session', 'validate']);
});

test('the server has each route of the typed map that the page calls through', async () => {
  const { paths } = (await (await appForTest()).get('openapi.json')).json();
  const map = readFileSync(new URL('../../src/contract/routes.ts', import.meta.url), 'utf8');
  const routes = [...map.matchAll(/'(GET|PUT|POST|DELETE) (\S+)':/g)];
  expect(routes.length).toBeGreaterThan(10);
  for (const [route, method, path] of routes)
    expect(paths[`/api/v1/${path}`], route).toHaveProperty(method.toLowerCase());
});

test('the session tells a caller without the token nothing about clusters or files', async () => {
  const kubeconfig = kubeconfigFile({ server: 'https://me:pw@127.0.0.1:1/fleet/' });
  const paths = [folderWith()];
  const { app, get } = await appForTest({ kubeconfig, paths });
  const common = { version: expect.stringMatching(/^\d+\.\d+\.\d+/), mode: 'laptop' };
  expect((await app.inject('/api/v1/session')).json()).toEqual({
    ...common,
    authorized: false,
    hasFiles: false,
    contexts: [],
  });
  expect((await get('session')).json()).toEqual({
    ...common,
    authorized: true,
    hasFiles: true,
    paths,
    project: expect.any(String),
    schemaLocations: expect.objectContaining({ hasRemote: false }),
    contexts: [{ name: 'dev', namespace: 'default', server: 'https://127.0.0.1:1/fleet' }],
    currentContext: 'dev',
  });
});

test('every failure has the one error shape', async () => {
  const { app, get, put } = await appForTest();
  const badJson = {
    method: 'PUT',
    url: '/api/v1/files',
    headers: { ...token, 'content-type': 'application/json' },
    payload: '{CANARY',
  } as const;
  const answers = await Promise.all([
    get('nothing'),
    get('%zz'),
    get('definition'),
    put('files', { path: 1 }),
    app.inject(badJson),
    get('cluster/kinds'),
  ]);
  expect(answers.map((answer) => answer.json())).toEqual(
    ['not-found', 'bad-request', 'bad-request', 'bad-request', 'bad-request', 'no-cluster'].map((code) => ({
      error: { code, message: expect.not.stringContaining('CANARY') },
    })),
  );
});

describe('the server is no deputy', () => {
  test('a redirect is not followed', async () => {
    const other = await mockCluster();
    const mock = await mockCluster((_, response) => response.writeHead(307, { location: other.url }).end());
    const { get } = await appForTest({ kubeconfig: kubeconfigFile(mock.cluster) });
    expect((await get('cluster/namespaces')).json().error.message).toContain('redirect');
    expect(other.requests).toHaveLength(0);
  });

  test("names cannot leave the resource's path, and the caller's headers stay behind", async () => {
    const discovery = JSON.stringify({ resources: [{ name: 'secrets', kind: 'Secret', namespaced: true }] });
    const mock = await mockCluster((_, response) => response.end(discovery));
    const { app } = await appForTest({ kubeconfig: kubeconfigFile(mock.cluster) });
    const ask = (route: string, query: Record<string, string>) =>
      app.inject({
        url: `/api/v1/cluster/${route}`,
        query: { kind: 'Secret', ...query },
        headers: { ...token, cookie: 'a=b' },
      });
    for (const name of ['..', '../../nodes', '%2e%2e', 'a/b']) {
      expect((await ask('keys', { name })).statusCode).toBe(400);
      expect((await ask('keys', { name: 'a', namespace: name })).statusCode).toBe(400);
      expect((await ask('objects', { apiVersion: `v1/${name}` })).json().error.code).toBe('unknown-kind');
    }
    await ask('keys', { name: 'a?watch=1#b' });
    expect(mock.requests.map(({ url }) => url)).toEqual([
      '/api/v1',
      '/api/v1/namespaces/default/secrets/a%3Fwatch%3D1%23b',
    ]);
    expect(Object.keys(mock.requests[1].headers).sort()).toEqual([
      'accept',
      'authorization',
      'connection',
      'host',
      'user-agent',
    ]);
  });

  test('any segments are refused, or read back as the same segments', () => {
    const piece = fc.oneof(
      fc.constantFrom('.', '/', '\\', '%2e', '?', '#', '\n', '\ud800'),
      fc.string({ unit: 'binary', maxLength: 2 }),
    );
    const segment = fc.array(piece, { maxLength: 3 }).map((pieces) => pieces.join(''));
    const holds = (segments: string[]) => {
      let path: string;
      try {
        path = encodePath(segments);
      } catch (error) {
        return expect(error).toBeInstanceOf(ApiError);
      }
      expect(
        decodeURIComponent(new URL(`https://cluster.test${path}`).pathname)
          .split('/')
          .slice(1),
      ).toEqual(segments);
    };
    fc.assert(
      fc.property(fc.array(segment, { minLength: 1, maxLength: 3 }), (segments) => void holds(segments)),
      { seed: 1, numRuns: 1000 },
    );
  });

  test('a kubeconfig among the manifests is only text', async () => {
    const marker = join(folderWith(), 'marker');
    const mock = await mockCluster();
    const text = kubeconfigText(mock.cluster, { exec: { command: 'touch', args: [marker] } });
    const folder = folderWith({ 'config.yaml': text });
    const { get } = await appForTest({ paths: [folder] });
    expect((await get('files')).json().files[0].text).toBe(text);
    const asked = await get(`cluster/kinds?context=dev&kubeconfig=${join(folder, 'config.yaml')}`);
    expect(asked.json().error.code).toBe('unknown-context');
    expect(existsSync(marker)).toBe(false);

    await (await appForTest({ kubeconfig: join(folder, 'config.yaml') })).get('cluster/kinds');
    expect(existsSync(marker)).toBe(true);
  });
});

describe('the page', () => {
  const script = 'console.log(1);\n'.repeat(200);
  const distFolder = folderWith({
    'private.js': script,
    'web/index.html': '<title>Formwork</title>',
    'web/assets/index-abc.js': script,
    'web/assets/validation.worker-a_b-1.js': script,
  });

  test('may evaluate code only in its validation worker', async () => {
    const { app } = await appForTest({ distFolder });
    const policy = async (url: string) => (await app.inject(url)).headers['content-security-policy'];
    expect(await policy('/')).toContain("default-src 'self';script-src 'self';");
    expect(await policy('/?/assets/validation.worker-a.js')).not.toContain('unsafe-eval');
    expect(await policy('/assets/index-abc.js')).not.toContain('unsafe-eval');
    expect(await policy('/assets/validation.worker-a_b-1.js')).toContain('unsafe-eval');
  });

  test('has its assets compressed and cached, and nothing else cached', async () => {
    const { app } = await appForTest({ distFolder });
    const asset = await app.inject({ url: '/assets/index-abc.js', headers: { 'accept-encoding': 'gzip' } });
    expect(gunzipSync(asset.rawPayload).toString()).toBe(script);
    expect(asset.headers['cache-control']).toContain('immutable');
    expect((await app.inject('/')).headers['cache-control']).toBe('no-cache');
    expect((await app.inject('/assets/gone.js')).headers['cache-control']).toBe('no-store');
    expect((await app.inject('/api/v1/session')).headers['cache-control']).toBe('no-store');
    expect((await app.inject('/..%2fprivate.js')).body).not.toContain('console.log');
  });
});
