import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { createServer, request } from 'node:http';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { LIMITS, toJson } from '@formwork/document';
import { beforeAll, describe, expect, test, vi } from 'vitest';
import { version } from '../../../../package.json';
import { cactusCrd } from '../support/cactus.ts';
import { type BuiltCommand, copyCommand } from '../support/command.ts';
import { folderWith } from '../support/folder.ts';
import { kubeconfigFile, listenForTest } from '../support/mock-cluster.ts';

const cactus = 'apiVersion: a.example.com/v1\nkind: Cactus\nmetadata:\n  name: c\nspec:\n  seed: many\n';
const folder = folderWith({
  'crd.json': toJson(
    cactusCrd('a.example.com', 'Namespaced', { seed: { type: 'integer', default: 9007199254740993n } }),
  ),
  'cactus.yaml': cactus,
  broken: 'clusters: [',
});
const crds = ['--crds', join(folder, 'crd.json')];
let formwork: BuiltCommand;

beforeAll(() => {
  formwork = copyCommand();
});

test('--version and --help', async () => {
  expect(await formwork.run(['--version'])).toEqual({ code: 0, stdout: `${version}\n`, stderr: '' });
  expect(await formwork.run(['--help'])).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/--sandbox.*--shared.*validate/s),
  });
});

test.each([
  [['--prot', '1'], /unknown option '--prot'.*--port/],
  [['--port', 'eighty'], /0 to 65535/],
  [['--host', '0.0.0.0'], /needs --shared/],
  [['--shared', '.'], /serves no files/],
  [['--shared'], /No cluster is configured/],
  [['--sandbox', '--context', 'dev'], /cannot be used with/],
  [['--kubeconfig', 'absent'], /absent does not exist/],
  [['--kubeconfig', join(folder, 'broken')], /not valid at line 1/],
  [['--kubeconfig', kubeconfigFile({}), '--context', 'prod'], /no context named "prod"/],
  [['--crds', 'absent'], /Cannot read absent/],
  [['validate'], /missing required argument/],
])('mistake %# gets one clear line', async (args, message) => {
  const { code, stdout, stderr } = await formwork.run(args);
  expect([code, stdout]).toEqual([2, '']);
  expect(stderr).toMatch(/^formwork: .*\n$/);
  expect(stderr).toMatch(message);
});

test('a port in use gets one clear line', async () => {
  const port = await listenForTest(createServer());
  expect(await formwork.run(['--port', String(port), '--no-open'])).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(/^formwork: Port \d+ is in use.*\n$/),
  });
});

test('a sandbox without its binaries says how to get them', async () => {
  const { stderr } = await formwork.run(['--sandbox'], {
    PATH: folder,
    KUBEBUILDER_ASSETS: '',
    XDG_CACHE_HOME: folder,
  });
  expect(stderr).toMatch(/needs etcd and kube-apiserver.*micromamba create/s);
});

test('prints one URL whose token works, serves --crds exactly, and stops cleanly', async () => {
  const { call, child, ended } = await formwork.serve([...crds, join(folder, 'cactus.yaml')]);
  expect((await (await call('files')).json()).files).toMatchObject([{ name: 'cactus.yaml', text: cactus }]);
  expect((await (await call('kinds')).json()).kinds).toMatchObject([{ kind: 'Cactus', source: 'flag' }]);
  expect(await (await call('definition?apiVersion=a.example.com/v1&kind=Cactus')).text()).toContain('9007199254740993');
  child.kill('SIGINT');
  expect(await ended).toEqual({
    code: 0,
    stdout: expect.stringMatching(/^Formwork is at http:\/\/127\.0\.0\.1:\d+\/#token=[\w-]{32}\n$/),
    stderr: '',
  });
});

test.runIf(process.platform === 'linux')('opens the printed URL in the browser', async () => {
  const PATH = folderWith({ 'xdg-open': '#!/bin/sh\necho "$1" > "$0.url"' });
  const { output } = formwork.launch(['--port', '0'], { PATH });
  const opened = () => `Formwork is at ${readFileSync(join(PATH, 'xdg-open.url'))}`;
  await vi.waitFor(() => expect(opened()).toBe(output.stdout), 20_000);
});

test('runs on where there is no browser', async () => {
  const { output } = formwork.launch(['--port', '0'], { PATH: folder });
  const origin = await vi.waitUntil(() => /http:[^#]+/.exec(output.stdout)?.[0], 20_000);
  expect(
    (
      await fetch(`${origin}api/v1/validate`, {
        method: 'POST',
        headers: { 'content-type': 'application/json' },
        body: '{"yaml":""}',
      })
    ).status,
  ).toBe(200);
});

test('a broken default kubeconfig does not stop the start', async () => {
  const { call } = await formwork.serve([], { KUBECONFIG: join(folder, 'broken') });
  expect((await (await call('session')).json()).problem).toContain('not valid');
});

describe('POST validate', () => {
  test('answers as --output json does', async () => {
    const file = join(folder, 'cactus.yaml');
    const { call } = await formwork.serve(crds);
    const report = await (await call('validate', JSON.stringify({ yaml: cactus, file }))).json();
    const { code, stdout } = await formwork.run(['validate', ...crds, '--output', 'json', file]);
    expect([code, JSON.parse(stdout)]).toEqual([1, report]);
    expect(report.documents[0].findings).toMatchObject([{ severity: 'error', path: ['spec', 'seed'], line: 6 }]);
  });

  test('outlives a caller who gives up on a large body', async () => {
    const { call, origin, output } = await formwork.serve();
    const headers = { 'content-type': 'application/json' };
    const sending = request(`${origin}/api/v1/validate`, { method: 'POST', headers }).on('error', () => {});
    await once(sending.end(JSON.stringify({ yaml: `a: [${'[b],'.repeat(1_000_000)}]` })), 'finish');
    await sleep(200);
    sending.destroy();
    const next = await call('validate', JSON.stringify({ yaml: '#'.repeat(1_000_000) }));
    expect([await next.json(), output.stderr]).toEqual([{ documents: [] }, '']);
  });

  test('refuses what is malformed or too large, and goes on', async () => {
    const { call } = await formwork.serve();
    const post = async (body: BodyInit) => (await call('validate', body)).json();
    for (const body of ['{', '[]', '{"yaml":5}']) expect((await post(body)).error.code).toBe('bad-request');
    const large = await post(JSON.stringify({ yaml: '#'.repeat(LIMITS.fileBytes + 1) }));
    expect(large.documents[0].findings).toMatchObject([{ source: 'yaml', message: expect.stringContaining('32 MiB') }]);
    const unstatedLength = new Blob([Buffer.alloc(3 * LIMITS.fileBytes, ' ')]).stream();
    expect((await post(unstatedLength)).error.code).toBe('too-large');
    expect(await post('{"yaml":""}')).toEqual({ documents: [] });
  });
});

// A limit on file size cuts a write short, as a full disk does.
test.runIf(process.platform === 'linux')('a save that does not fit leaves the old file and the server', async () => {
  const repository = folderWith({ 'a.yaml': 'a: 1\n' });
  const { child, call } = await formwork.serve([repository]);
  execFileSync('prlimit', [`--pid=${child.pid}`, '--fsize=24576']);
  const [{ path, version }] = (await (await call('files')).json()).files;
  const text = `a: ${'x'.repeat(40_000)}\n`;
  for (const file of [
    { path, version },
    { path: join(repository, 'new.yaml'), version: null },
  ]) {
    const answer = await call('files', JSON.stringify({ ...file, text }), 'PUT');
    expect((await answer.json()).error.code).toBe('disk-error');
  }
  expect([readdirSync(repository), readFileSync(path, 'utf8')]).toEqual([['a.yaml'], 'a: 1\n']);
  expect((await call('health')).ok).toBe(true);
});
