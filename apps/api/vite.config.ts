import { defineConfig } from 'vite';
import { kubernetesHelp } from '../../scripts/lib/kubernetes-help.mjs';

export default defineConfig({
  plugins: [kubernetesHelp()],
  ssr: { noExternal: true },
  build: {
    ssr: true,
    target: 'node20',
    outDir: '../../dist',
    // The page is built into dist/web by its own step.
    emptyOutDir: false,
    rolldownOptions: {
      input: { formwork: 'src/main.ts', 'validate-worker': 'src/validation-pool/worker.ts' },
      output: { entryFileNames: '[name].js', chunkFileNames: 'cli/[name].js' },
    },
  },
});
