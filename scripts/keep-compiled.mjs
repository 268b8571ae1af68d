// Preloaded into the built command: as that ends, this saves what V8 has compiled of each chunk.
import { writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';

process.on('exit', () => {
  const { chunks } = createRequire(import.meta.url)(process.argv[1]);
  for (const [path, { script }] of chunks) writeFileSync(`${path}.v8`, script.createCachedData());
});
