import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';
import { kubernetesHelp } from './scripts/lib/kubernetes-help.mjs';

const sources = '{packages,apps}/*/{src,test}/**';

export default defineConfig({
  plugins: [kubernetesHelp()],
  test: {
    // The default spares a core, which is half of a small machine.
    maxWorkers: availableParallelism(),
    testTimeout: 60_000,
    hookTimeout: 120_000,
    projects: [
      {
        extends: true,
        test: { name: 'unit', include: [`${sources}/*.test.{ts,tsx}`], exclude: ['**/*.{cluster,programs}.test.ts'] },
      },
      // Each of these files starts its own etcd and kube-apiserver.
      { extends: true, test: { name: 'cluster', include: [`${sources}/*.cluster.test.ts`] } },
      // These run kustomize, Helm and the languages that a design is exported to.
      { extends: true, test: { name: 'programs', include: [`${sources}/*.programs.test.ts`] } },
    ],
  },
});
