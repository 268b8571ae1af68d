import { fileURLToPath } from 'node:url';
import { runnerImport } from 'vite';

/** Imports one of the project's TypeScript modules, named from the project's root. */
export async function loadSource(path) {
  const { module } = await runnerImport(fileURLToPath(new URL(`../${path}`, import.meta.url)), {
    ssr: { noExternal: [/^@formwork/] },
  });
  return module;
}
