import { build, ensureBuilt } from './lib/build.mjs';

if (process.argv.includes('--if-changed')) ensureBuilt();
else build();
