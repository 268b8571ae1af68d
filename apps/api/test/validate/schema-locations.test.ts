import { readdirSync, symlinkSync, utimesSync } from 'node:fs';
import { createServer as createSecureServer } from 'node:https';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { createDownloader } from '../../src/schemas/download.ts';
import { parseLocation } from '../../src/schemas/location.ts';
import { SchemaLocations } from '../../src/schemas/schema-locations.ts';
import { startCatalog, WIDGET_SCHEMA } from '../support/catalog.ts';
import { makeCertificate } from '../support/certificate.ts';
import { type BuiltCommand, copyCommand } from '../support/command.ts';
import { folderWith } from '../support/folder.ts';
import { kubeconfigFile } from '../support/mock-cluster.ts';

const WIDGET = { group: 'example.com', version: 'v1', kind: 'Widget' };
const WIDGET_FILE = 'example.com/widget_v1.json';
const object = (kind, apiVersion = 'example.com/v1') =>
  `apiVersion: ${apiVersion}\nkind: ${kind}\nmetadata: {name: a}\n`;
const tooBig = `${object('Widget')}spec: {size: 11}\n`;
const commented = (address) => `# yaml-language-server: $schema=${address}\n${tooBig}`;

let command: BuiltCommand;
beforeAll(() => {
  command = copyCommand();
});

const validate = (args, env = {}) => command.run(['validate', ...args], { XDG_CACHE_HOME: folderWith(), ...env });

async function catalogWith(...args: Parameters<typeof startCatalog>) {
  const catalog = await startCatalog(...args);
  onTestFinished(catalog.stop);
  return catalog;
}

describe('validate', () => {
  test('asks a catalog only for what nothing else has, then lives on the cache, and without one cannot run', async () => {
    const catalog = await catalogWith({ [`/${WIDGET_FILE}`]: WIDGET_SCHEMA });
    const others = [object('Gizmo'), object('Namespace', 'v1'), object('Widget', '../v1')];
    const args = ['--schema-location', catalog.url, folderWith({ 'a.yaml': [tooBig, ...others].join('---\n') })];
    const env = { XDG_CACHE_HOME: folderWith() };
    const online = await validate(args, env);
    expect(online).toMatchObject({
      code: 1,
      stderr: '',
      stdout: expect.stringMatching(/Too big.*Gizmo.* not checked/s),
    });
    expect(catalog.requests.sort()).toEqual([
      '/example.com/gizmo_v1.json',
      '/example.com/widget_v1.fields.txt',
      `/${WIDGET_FILE}`,
    ]);

    catalog.stop();
    const cache = join(env.XDG_CACHE_HOME, 'formwork/schemas');
    for (const name of readdirSync(cache)) utimesSync(join(cache, name), 1, 1);
    expect(await validate(args, env)).toMatchObject({ code: 1, stdout: online.stdout });
    expect(await validate(args)).toMatchObject({ code: 2, stdout: '', stderr: expect.stringContaining(catalog.url) });
  });

  test('reaches the named catalogs through the proxy, and the first that has a kind wins', async () => {
    const hosts = ['schemas.fluxoperator.dev', 'raw.githubusercontent.com'];
    const certificate = makeCertificate('catalogs', hosts.map((host) => `DNS:${host}`).join());
    const files = { [`/datreeio/CRDs-catalog/main/${WIDGET_FILE}`]: WIDGET_SCHEMA };
    const catalog = await catalogWith(files, (answer) => createSecureServer(certificate, answer));
    const proxy = await catalogWith({});
    const tunnels: string[] = [];
    proxy.server.on('connect', ({ url }, socket) => {
      tunnels.push(url);
      socket.write('HTTP/1.1 200 OK\r\n\r\n');
      catalog.server.emit('connection', socket);
    });
    const env = { HTTPS_PROXY: proxy.url, NO_PROXY: '', no_proxy: '', NODE_EXTRA_CA_CERTS: certificate.certFile };
    const locations = ['default', 'ecosystem', 'crds-catalog'].flatMap((name) => ['--schema-location', name]);
    const result = await validate([...locations, folderWith({ 'a.yaml': tooBig })], env);
    expect(result).toMatchObject({ code: 1, stdout: expect.stringContaining('Too big') });
    expect(tunnels).toEqual(hosts.map((host) => `${host}:443`));
    expect(catalog.requests).toEqual([`/catalog/${WIDGET_FILE}`, ...Object.keys(files)]);
  });

  test("fetches a comment's URL only with --fetch, and prefers a whole schema", async () => {
    const catalog = await catalogWith({ '/part.json': '{"$ref":"more.json"}', '/w.json': WIDGET_SCHEMA });
    const folder = folderWith({
      'a.yaml': commented(`${catalog.url}/part.json`),
      'b.yaml': commented(`${catalog.url}/w.json`),
    });
    expect((await validate([folder])).code).toBe(0);
    expect(catalog.requests).toEqual([]);
    expect((await validate(['--fetch', folder])).stdout).toContain('Too big');
  });

  test("judges a document by its own comment, and by another's only with warnings", async () => {
    const stale = JSON.stringify({
      type: 'object',
      properties: { spec: { type: 'object', additionalProperties: false } },
    });
    const loose = JSON.stringify({ type: 'object', properties: { spec: { type: 'object' } } });
    const folder = folderWith({
      'a/schema.json': stale,
      'a/w.yaml': commented('./schema.json'),
      'a/map.yaml': `# yaml-language-server: $schema=closed.json\n${object('ConfigMap', 'v1')}`,
      'a/closed.json': '{"type":"object","additionalProperties":false}',
      'b/schema.json': loose,
      'b/w.yaml': commented('./schema.json'),
      'c/w.yaml': tooBig,
      'c/map.yaml': `${object('ConfigMap', 'v1')}data: {a: b}\n`,
    });
    const { documents } = JSON.parse((await validate(['--output', 'json', folder])).stdout);
    const said = documents.flatMap(({ file, findings }) =>
      findings.map(({ severity, code }) => `${file.slice(folder.length + 1)} ${severity} ${code}`),
    );
    expect(said).toEqual(['a/w.yaml error unknown-field', 'c/w.yaml warning unknown-field']);
  });

  test("goes on without a comment's host when another comment gives the kind", async () => {
    const catalog = await catalogWith({
      '/w.json': WIDGET_SCHEMA,
      '/down.json': (answer) => answer.writeHead(500).end(),
    });
    const files = { 'a.yaml': commented(`${catalog.url}/down.json`), 'b/b.yaml': commented(`${catalog.url}/w.json`) };
    const result = await validate(['--fetch', folderWith(files)]);
    expect(result).toMatchObject({ code: 1, stderr: expect.stringContaining('/down.json') });
  });

  test("reads a comment's path only within the opened folders", async () => {
    const root = folderWith({
      'w.json': WIDGET_SCHEMA,
      'app/a.yaml': commented('../w.json'),
      'app/b.yaml': commented('link'),
    });
    symlinkSync(join(root, 'w.json'), join(root, 'app/link'));
    expect((await validate([root])).stdout).toContain('Too big');
    const outside = await validate([join(root, 'app')]);
    expect(outside.code).toBe(0);
    expect(outside.stderr.match(/not in the opened folders/g)).toHaveLength(2);
  });
});

describe('a location', () => {
  test.each([
    ['http://127.0.0.1/c/', `http://127.0.0.1/c/${WIDGET_FILE}`],
    ['http://127.0.0.1/c?key=1', `http://127.0.0.1/c/${WIDGET_FILE}?key=1`],
    ['{{.Group}}/{{.ResourceKind}}_{{.ResourceAPIVersion}}.json', WIDGET_FILE],
    [
      '{{ .NormalizedKubernetesVersion }}{{ .StrictSuffix }}/{{.Kind}}{{.KindSuffix}}.json',
      'v1.33.0-strict/widget-example-v1.json',
    ],
  ])('%s names a file', (text, address) => expect(parseLocation(text, '1.33').addressOf(WIDGET)).toBe(address));

  test.each([
    ['ecosistem', 'is not a folder'],
    ['ftp://127.0.0.1/c', 'is not an http'],
    ['{{.Name}}.json', 'cannot use {{.Name}}'],
    ['http://{{.Group}}/a.json', 'variable in its host'],
  ])('%s is refused', (text, reason) => expect(() => parseLocation(text)).toThrow(reason));

  test('gives the scope and the spelling beside a schema, and lists its kinds with or without an index', async () => {
    const fields = 'kind <string> enum=Widget (cluster-scoped)\n';
    const files = { [WIDGET_FILE]: WIDGET_SCHEMA, 'example.com/widget_v1.fields.txt': fields };
    const open = (more) =>
      new SchemaLocations({ schemaLocation: [folderWith({ ...files, ...more })] }).source('folder');
    expect(await open({}).load([{ ...WIDGET, kind: 'widget' }])).toMatchObject([{ ...WIDGET, namespaced: false }]);
    expect((await open({}).list()).kinds).toMatchObject([WIDGET]);
    const yaml = 'a.io:\n- {apiVersion: a.io/v2, kind: Policy}\n';
    expect((await open({ 'index.yaml': yaml }).list()).kinds).toMatchObject([{ group: 'a.io', kind: 'Policy' }]);
    const json = '{"projects":[{"groups":[{"g":"core","kinds":[["policy",["v1"],1,"Policy",{"n":["po"]}]]}]}]}';
    expect((await open({ 'index.json': json }).list()).kinds).toMatchObject([
      { group: '', plural: 'policies', shortNames: ['po'] },
    ]);
  });
});

test('a download has limits of size and time, and leaves its host only when it may', async () => {
  const other = await catalogWith({ '/': 'there' });
  const catalog = await catalogWith({
    '/zipped': (response) => response.setHeader('content-encoding', 'gzip').end(gzipSync(Buffer.alloc(2 ** 21))),
    '/stalled': (response) => response.write('{'),
    '/moved': (response) => response.writeHead(302, { location: other.url }).end(),
    '/broken?token=hunter2': (response) => response.writeHead(500).end(),
  });
  const download = (path, seconds = 30, mayFetch?) =>
    createDownloader({ limits: { mebibytes: 1, seconds } })(catalog.url + path, String, { mayFetch });
  await expect(download('/zipped')).rejects.toThrow('larger than 1 MiB');
  await expect(download('/stalled', 0.1)).rejects.toThrow('took more than');
  await expect(download('/broken?token=hunter2')).rejects.toThrow('/broken: it answered 500');
  await expect(download('/moved')).rejects.toThrow(`redirects to ${other.host}`);
  expect(other.requests).toEqual([]);
  expect(await download('/moved', 30, () => true)).toBe('there');
});

test.each([
  ['a laptop fetches from a host that the page allows', [], 1],
  ['a shared server fetches only from where it was started with', ['--shared'], 0],
])('%s', async (_, flags, fetches) => {
  const given = await catalogWith({ [`/${WIDGET_FILE}`]: WIDGET_SCHEMA, '/example.com/broken_v1.json': '<html>' });
  const named = await catalogWith({ '/g.json': WIDGET_SCHEMA });
  const server = await command.serve(
    [...flags, '--kubeconfig', kubeconfigFile({ server: `https://${given.host}` }), '--schema-location', given.url],
    { XDG_CACHE_HOME: folderWith() },
  );
  const post = async (route, body) => (await server.call(route, JSON.stringify(body))).json();
  expect((await post('validate', { yaml: tooBig })).documents[0].findings).toMatchObject([{ source: 'cel' }]);
  expect((await post('validate', { yaml: object('Broken') })).error.message).toContain(given.url);

  const comments = [{ address: `${named.url}/g.json`, file: 'a.yaml' }];
  const gizmo = { source: 'remote', apiVersion: 'example.com/v1', kind: 'Gizmo', comments };
  expect((await post('schemas/find', gizmo)).definitions).toEqual([]);
  expect((await post('schemas/find', { ...gizmo, hosts: [named.host] })).definitions).toHaveLength(fetches);
  expect(named.requests).toHaveLength(fetches);
});
