import type { IncomingMessage, ServerResponse } from 'node:http';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import type { WatchEvent } from '../../src/contract/apply.ts';
import { startApp } from '../support/app.ts';
import { kubeconfigFile, mockCluster } from '../support/mock-cluster.ts';
import { secret } from './objects.ts';
import { linesOf, userOf } from './user.ts';

const DISCOVERY = { resources: [{ name: 'secrets', kind: 'Secret', namespaced: true, verbs: ['get', 'patch'] }] };

async function serverFor(handler: (request: IncomingMessage, response: ServerResponse) => unknown) {
  const mock = await mockCluster((request, response) => {
    if (request.url === '/api/v1') return response.end(JSON.stringify(DISCOVERY));
    return request.url.includes('selfsubjectreviews') ? response.end('{}') : handler(request, response);
  });
  const server = await startApp({ kubeconfig: kubeconfigFile(mock.cluster) });
  onTestFinished(() => server.close());
  return { server, mock };
}

test.each([
  ['as it came', (body: string) => `denied: ${body}`],
  ['quoted and cut short', (body: string) => `denied: ${JSON.stringify(body).slice(0, body.indexOf('Q0FO') + 32)}`],
  ['decoded', (body: string) => `denied: ${atob(JSON.parse(body).data.pw)} is too weak`],
])('a Secret value that the cluster echoes %s reaches no message or log', async (_, echo) => {
  const { server } = await serverFor(async (request, response) => {
    if (request.method === 'GET') return response.writeHead(404).end('{}');
    const body = await text(request);
    const message = echo(body);
    if (request.url.includes('dryRun'))
      return response.setHeader('warning', `299 - ${JSON.stringify(message)}`).end(body);
    response.writeHead(400).end(JSON.stringify({ kind: 'Status', message }));
  });
  const { events, report } = await userOf(server, 'dev').apply([
    secret('db', { stringData: { pw: 'CANARY-1', pin: '1234' } }),
  ]);
  expect(report).toMatchObject({ state: 'refused', findings: [{ message: expect.stringContaining('denied') }] });
  expect(events).toContainEqual(
    expect.objectContaining({ findings: [expect.objectContaining({ severity: 'warning' })] }),
  );
  expect(server.logs.join()).toContain('"outcome":"refused"');
  expect(JSON.stringify([events, server.logs])).not.toMatch(/CANARY|Q0FO|MTIzNA/);
});

test.each([
  ['200 {}', 200, {}],
  ['200 and a failure Status', 200, { kind: 'Status', status: 'Failure', message: 'upstream closed', code: 502 }],
  ['200 and a page', 200, '<html>'],
  ['408', 408, { kind: 'Status', status: 'Failure', message: 'timed out', code: 408 }],
])('a write that a proxy answers with %s may be applied', async (_, status, answer) => {
  const { server } = await serverFor(async (request, response) => {
    if (request.method === 'GET') return response.writeHead(404).end('{}');
    const body = await text(request);
    if (request.url.includes('dryRun')) return response.end(body);
    response.writeHead(status).end(typeof answer === 'string' ? answer : JSON.stringify(answer));
  });
  const { report, outcome } = await userOf(server, 'dev').apply([secret('db', {})]);
  expect([report.state, report.receipt, outcome]).toEqual(['uncertain', undefined, 'stopped']);
});

test('a dry run that a proxy answers with 200 {} has not passed', async () => {
  const { server, mock } = await serverFor((request, response) =>
    response.writeHead(request.method === 'GET' ? 404 : 200).end('{}'),
  );
  expect(await userOf(server, 'dev').apply([secret('db', {})])).toMatchObject({
    outcome: 'stopped',
    message: expect.stringContaining('proxy'),
  });
  expect(mock.requests.filter(({ method, url }) => method === 'PATCH' && !url.includes('dryRun'))).toEqual([]);
});

test('an expired watch is marked stale, lists again, resumes from the new version, and backs off', async () => {
  const asked: { watchFrom: string | null; at: number }[] = [];
  const { server } = await serverFor((request, response) => {
    const { pathname, searchParams } = new URL(request.url, 'https://127.0.0.1');
    const list = JSON.stringify({ metadata: { resourceVersion: String(asked.length) }, items: [] });
    if (pathname.endsWith('/events')) return searchParams.has('watch') ? response.flushHeaders() : response.end(list);
    asked.push({ watchFrom: searchParams.get('resourceVersion'), at: Date.now() });
    if (asked.length === 2) return response.end('{"type":"ERROR","object":{"kind":"Status","code":410}}\n');
    return asked.length <= 3 ? response.end(list) : response.writeHead(200).write('{', () => response.destroy());
  });
  const objects = [{ id: 'a', object: { apiVersion: 'v1', kind: 'Secret', name: 'a', namespace: 'default' } }];
  const health: string[] = [];
  for await (const line of linesOf<WatchEvent>(server, 'watch', { context: 'dev', objects })) {
    if (line.type === 'feed' && line.feed === 'status') health.push(line.problem ? 'stale' : 'live');
    if (health.length === 6) break;
  }
  expect(health).toEqual(['live', 'stale', 'live', 'stale', 'stale', 'stale']);
  expect(asked.map((request) => request.watchFrom)).toEqual([null, '0', null, '2', null, null]);
  expect(asked[4].at - asked[3].at).toBeGreaterThan(700);
  expect(asked[5].at - asked[4].at).toBeGreaterThan(1400);
});

test("the cluster's watches end when the page goes", async () => {
  const open = new Set<ServerResponse>();
  const { server } = await serverFor((request, response) => {
    if (!request.url.includes('watch=')) return response.end('{"items":[]}');
    open.add(response.once('close', () => open.delete(response)));
    response.flushHeaders();
  });
  const objects = Array.from({ length: 30 }, (_, i) => ({
    id: `${i}`,
    object: { apiVersion: 'v1', kind: 'Secret', name: `s${i}` },
  }));
  const leave = new AbortController();
  await linesOf(server, 'watch', { context: 'dev', objects }, leave.signal).next();
  await expect.poll(() => open.size, { timeout: 10_000 }).toBe(2);
  leave.abort();
  await expect.poll(() => open.size, { timeout: 10_000 }).toBe(0);
});

test.each([
  { apiVersion: 'v1', metadata: { name: '../../nodes/a' } },
  { apiVersion: 'v1', metadata: { name: 'a', namespace: '..' } },
  { apiVersion: 'v1', metadata: { name: 'a?watch=1', namespace: 'b?c' } },
  { apiVersion: '../v1', metadata: { name: 'a' } },
])("no request leaves the resource's own path: %j", async (fields) => {
  const { server, mock } = await serverFor((_, response) => response.writeHead(404).end('{}'));
  const { report } = await userOf(server, 'dev').preview([{ kind: 'Secret', ...fields }]);
  expect(report.state).toBe('refused');
  const own = /^\/api\/v1(\/namespaces\/b%3Fc\/secrets\/a%3Fwatch%3D1(\?fieldManager=.*)?)?$/;
  expect(mock.requests.map((request) => request.url).filter((url) => !own.test(url))).toEqual([]);
});
