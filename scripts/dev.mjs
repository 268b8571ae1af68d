// Serves the page from Vite, which reloads it as you type, and restarts the API after each change to its sources.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { ensureBuilt } from './lib/build.mjs';
import { ensureInstalled } from './lib/install.mjs';
import { root, say } from './lib/run.mjs';

ensureInstalled();
ensureBuilt();
const { build, createServer } = await import('vite');

/** Host stays the page's own, since the API compares it with Origin. */
const proxy = { target: 'http://127.0.0.1', changeOrigin: false };
let liveProxy = proxy;
const configure = (_, options) => {
  liveProxy = options;
};
const page = await createServer({
  root: join(root, 'apps/web'),
  server: { host: '127.0.0.1', proxy: { '/api/v1': { ...proxy, configure } } },
});
await page.listen();

let api;
async function stopApi() {
  if (api?.kill()) await once(api, 'exit');
}

async function restartApi() {
  await stopApi();
  const args = [join(root, 'dist/formwork.js'), '--no-open', '--port', '0', ...process.argv.slice(2)];
  api = spawn(process.execPath, args, { cwd: process.env.INIT_CWD, stdio: ['ignore', 'pipe', 'inherit'] });
  createInterface(api.stdout).on('line', (line) => {
    const origin = /^Formwork is at (http:\/\/[^/]+)\//.exec(line)?.[1];
    if (origin) liveProxy.target = origin;
    console.log(origin ? line.replace(`${origin}/`, page.resolvedUrls.local[0]) : line);
  });
}

const watcher = await build({ root: join(root, 'apps/api'), logLevel: 'warn', build: { watch: {} } });
let restarts = Promise.resolve();
watcher.on('event', ({ code }) => {
  if (code === 'BUNDLE_END') restarts = restarts.then(restartApi);
  if (code === 'ERROR') say('The API did not build; the last good one keeps running.');
});
process.on('exit', () => api?.kill());
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(0));
