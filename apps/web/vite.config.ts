import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { kubernetesHelp } from '../../scripts/lib/kubernetes-help.mjs';

export default defineConfig({
  plugins: [react(), kubernetesHelp()],
  // The same functions on the browser's own decoders, which spares 7 kB.
  resolve: { alias: { '@exodus/bytes/encoding-lite.js': '@exodus/bytes/encoding-browser.js' } },
  worker: { format: 'es', plugins: () => [kubernetesHelp()] },
  build: {
    outDir: '../../dist/web',
    emptyOutDir: true,
    // The page's policy allows no data: fonts, so every asset stays a file.
    assetsInlineLimit: 0,
    // Monaco is one large chunk, loaded after the form has painted.
    chunkSizeWarningLimit: 4000,
    reportCompressedSize: false,
    rolldownOptions: {
      // Libraries carry directives for the React compiler, which this build does not use.
      onwarn: (warning, warn) => warning.code === 'MODULE_LEVEL_DIRECTIVE' || warn(warning),
    },
  },
});
