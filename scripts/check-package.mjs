// Installs the tarball and the last commit outside the checkout, and makes each serve, validate and apply.
import assert from 'node:assert/strict';
import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';
import { provideKubernetes } from './lib/provide-kubernetes.mjs';
import { fail, root, run } from './lib/run.mjs';

const ISSUER = 'apiVersion: cert-manager.io/v1\nkind: Issuer\nmetadata:\n  name: demo\nspec:\n  selfSigned: {}\n';

const lack = await provideKubernetes();
if (lack) fail(`Applying cannot be tried: ${lack}.`);
const scratch = mkdtempSync(join(tmpdir(), 'formwork-package-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));

const { name, version } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
assert(run('npm', ['pack', '--silent', '--pack-destination', scratch]), 'npm pack failed');
const commit = execFileSync('git', ['rev-parse', 'HEAD'], { cwd: root, encoding: 'utf8' }).trim();
const SOURCES = {
  tarball: [join(scratch, `${name}-${version}.tgz`)],
  // Without --install-links, npm links to a clone that it then deletes.
  git: ['--install-links', `git+${pathToFileURL(join(root, '.git'))}#${commit}`],
};

for (const [source, args] of Object.entries(SOURCES)) {
  const prefix = join(scratch, source);
  const installed = run('npm', ['install', '--global', '--loglevel=error', '--prefix', prefix, ...args], {
    cwd: scratch,
  });
  assert(installed, `the ${source} install failed`);
  const command = join(prefix, 'bin', 'formwork');
  checkCommand(command);
  await checkServer(command);
  console.log(`The ${source} install serves the page, validates and applies.`);
}

function checkCommand(command) {
  const formwork = (args, input) => spawnSync(command, args, { cwd: scratch, input, encoding: 'utf8' });
  assert.equal(formwork(['--version']).stdout.trim(), version);
  assert.equal(formwork(['validate', '-'], ISSUER).status, 0);
  const misspelt = formwork(['validate', '-'], ISSUER.replace('selfSigned', 'selfSignd'));
  assert.equal(misspelt.status, 1);
  assert.match(misspelt.stdout, /selfSigned/);
}

async function checkServer(command) {
  const options = { cwd: scratch, stdio: ['ignore', 'pipe', 'pipe'], timeout: 180_000 };
  const server = spawn(command, ['--sandbox', '--no-open', '--port', '0'], options);
  const closed = once(server, 'close');
  let log = '';
  server.stderr.on('data', (chunk) => {
    log += chunk;
  });
  try {
    for await (const line of createInterface(server.stdout)) {
      const printed = /^Formwork is at (\S+)/.exec(line)?.[1];
      if (printed) return await checkRoutes(new URL(printed));
    }
    assert.fail(`formwork printed no URL:\n${log}`);
  } finally {
    server.kill();
    server.stdout.resume();
    await closed;
  }
}

async function checkRoutes(url) {
  const headers = { 'content-type': 'application/json', 'x-formwork-token': url.hash.replace('#token=', '') };
  const request = async (path, body) => {
    const response = await fetch(new URL(path, url), {
      headers,
      ...(body && { method: 'POST', body: JSON.stringify(body) }),
    });
    const text = await response.text();
    assert(response.ok, `${path} answered ${response.status}: ${text}`);
    return text;
  };
  const assets = (await request('/')).match(/\/assets\/[\w.-]+/g);
  assert(assets, 'the page names no script');
  for (const asset of assets) await request(asset);

  assert.equal(JSON.parse(await request('/api/v1/validate', { yaml: ISSUER })).documents[0].name, 'demo');
  const context = JSON.parse(await request('/api/v1/session')).currentContext;
  await request('/api/v1/cluster/apply', { context, namespace: 'default', documents: [{ id: 'a', yaml: ISSUER }] });
  const object = { apiVersion: 'cert-manager.io/v1', kind: 'Issuer', name: 'demo', namespace: 'default' };
  assert.match(JSON.parse(await request('/api/v1/cluster/open', { context, object })).base.yaml, /selfSigned/);
}
