import { ensureBuilt } from './lib/build.mjs';

ensureBuilt();
// npm runs scripts from the project's root, but paths are meant from where it was called.
process.chdir(process.env.INIT_CWD ?? '.');
// npm signals only the shell between us, so stopping npm would leave the server running.
const parent = process.ppid;
const watch = setInterval(() => {
  if (process.ppid === parent) return;
  clearInterval(watch);
  process.kill(process.pid, 'SIGTERM');
}, 1000).unref();
await import(new URL('../dist/formwork.js', import.meta.url));
