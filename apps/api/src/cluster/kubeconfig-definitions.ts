import type { KindDefinition } from '@formwork/schemas';
import { ApiError } from '../api-error.ts';
import { discoverGroupVersion } from './discovery.ts';
import { KubeconfigClusters, type KubeconfigFlags } from './kubeconfig/kubeconfig-clusters.ts';
import { readDefinitions } from './read-definitions.ts';

/** The definitions that a context's cluster has for these API versions. A broken group's kinds are left out. */
export async function clusterDefinitions(
  flags: KubeconfigFlags,
  apiVersions: Iterable<string>,
): Promise<KindDefinition[]> {
  const cluster = new KubeconfigClusters(flags).connect();
  await cluster.readJson({ path: ['api'] });
  const groups = [...new Set(apiVersions)].map(async (apiVersion) => {
    try {
      return await readDefinitions(cluster, apiVersion, await discoverGroupVersion(cluster, apiVersion));
    } catch (error) {
      if (error instanceof ApiError && error.code === 'cluster-error') return [];
      throw error;
    }
  });
  return (await Promise.all(groups)).flat();
}
