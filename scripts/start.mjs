import { ensureBuilt } from './lib/build.mjs';

ensureBuilt();
// npm runs scripts from the project's root, but paths are meant from where it was called.
process.chdir(process.env.INIT_CWD ?? '.');
await import(new URL('../dist/formwork.js', import.meta.url));
