import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ensureInstalled } from './install.mjs';
import { fail, root, run, say, toolPath } from './run.mjs';

const stamp = join(root, 'dist/.sources');
const NOT_BUILT_FROM = /^(?:node_modules|test|\..*)$/;

export function build() {
  ensureInstalled();
  say('Building Formwork...');
  const sources = hashSources();
  rmSync(join(root, 'dist'), { recursive: true, force: true });
  for (const app of ['apps/api', 'apps/web']) {
    // A NODE_ENV of the caller's would bundle React's development build.
    const env = { ...process.env, NODE_ENV: 'production' };
    if (!run(process.execPath, [toolPath('vite'), 'build', app, '--logLevel', 'warn'], { env }))
      fail(`${app} did not build.`);
  }
  writeFileSync(stamp, sources);
}

/** Builds unless `dist` was made from these very sources. */
export function ensureBuilt() {
  if (!existsSync(stamp) || readFileSync(stamp, 'utf8') !== hashSources()) build();
}

function hashSources() {
  const hash = createHash('sha256');
  const files = ['package.json', 'pnpm-lock.yaml', 'tsconfig.base.json', ...filesIn('apps'), ...filesIn('packages')];
  for (const file of files.sort()) hash.update(`${file}\0`).update(readFileSync(join(root, file)));
  return hash.digest('hex');
}

function filesIn(folder) {
  return readdirSync(join(root, folder), { withFileTypes: true })
    .filter(({ name }) => !NOT_BUILT_FROM.test(name))
    .flatMap((entry) => (entry.isDirectory() ? filesIn(`${folder}/${entry.name}`) : `${folder}/${entry.name}`));
}
