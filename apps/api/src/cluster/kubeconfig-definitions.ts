import type { KindDefinition } from '@formwork/schemas';
import { ApiError } from '../api-error.ts';
import type { Connection } from './connection.ts';
import { discoverGroupVersion } from './discovery.ts';
import { KubeconfigClusters, type KubeconfigFlags } from './kubeconfig/kubeconfig-clusters.ts';
import { readDefinitions } from './read-definitions.ts';

export function connectTo(flags: KubeconfigFlags): Connection {
  return new KubeconfigClusters({ ...flags, waitForLogin: true }).connect();
}

/** The definitions that a context's cluster has for these API versions. Throws if one of them cannot be read. */
export async function clusterDefinitions(
  flags: KubeconfigFlags,
  apiVersions: Iterable<string>,
  cluster: Connection = connectTo(flags),
): Promise<KindDefinition[]> {
  await cluster.readJson({ path: ['api'] });
  const groups = [...new Set(apiVersions)].map(async (apiVersion) => {
    try {
      return await readDefinitions(cluster, apiVersion, await discoverGroupVersion(cluster, apiVersion));
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      throw new ApiError(error.code, `Cannot read the schemas of ${apiVersion}. ${error.message}`);
    }
  });
  return (await Promise.all(groups)).flat();
}
