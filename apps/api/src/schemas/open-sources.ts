import { apiVersionOf, askingOnce, type SchemaSource } from '@formwork/schemas';
import type { KubeconfigFlags } from '../cluster/kubeconfig/kubeconfig-clusters.ts';
import { crdSource } from '../validate/load-crds.ts';

export interface SourceFlags extends KubeconfigFlags {
  readonly crds?: readonly string[];
}

/** Where a command takes schemas from, beside its files and the packs. */
export async function openSources(flags: SourceFlags): Promise<SchemaSource[]> {
  const isConnected = flags.kubeconfig !== undefined || flags.context !== undefined;
  return [await crdSource(flags.crds ?? []), ...(isConnected ? [clusterSource(flags)] : [])].map(askingOnce);
}

function clusterSource({ kubeconfig, context }: KubeconfigFlags): SchemaSource {
  return {
    name: 'cluster',
    async load(keys) {
      const { clusterDefinitions } = await import('../cluster/kubeconfig-definitions.ts');
      // Any text can stand in `apiVersion`, and only a well-formed one may become part of a request.
      const apiVersions = keys.map(apiVersionOf).filter((text) => /^([a-z\d][a-z\d.-]*\/)?[a-z][a-z\d-]*$/.test(text));
      return clusterDefinitions({ kubeconfig, context }, apiVersions);
    },
  };
}
