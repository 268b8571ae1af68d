import { defineConfig } from 'vite';
import { codeCache } from '../../scripts/lib/code-cache.mjs';
import { kubernetesHelp } from '../../scripts/lib/kubernetes-help.mjs';

export default defineConfig({
  plugins: [kubernetesHelp(), codeCache()],
  ssr: { noExternal: true },
  build: {
    ssr: true,
    target: 'node20',
    outDir: '../../dist',
    // The page is built into dist/web by its own step.
    emptyOutDir: false,
    rolldownOptions: {
      input: { formwork: 'src/launch.ts', main: 'src/main.ts', 'validate-worker': 'src/validation-pool/worker.ts' },
      // Node 20 can keep compiled code for CommonJS only.
      output: {
        format: 'cjs',
        strict: true,
        dynamicImportInCjs: false,
        entryFileNames: '[name].js',
        chunkFileNames: 'cli/[name].js',
      },
    },
  },
});
