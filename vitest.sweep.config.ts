import { defineConfig } from 'vitest/config';
import { kubernetesHelp } from './scripts/lib/kubernetes-help.mjs';

// Sweeps hold the product against a folder of outside CRDs and manifests, named by FORMWORK_CORPUS.
export default defineConfig({
  plugins: [kubernetesHelp()],
  test: { include: ['{packages,apps}/*/test/**/*.sweep.{ts,tsx}'], testTimeout: 600_000, hookTimeout: 120_000 },
});
