import { isIPv6 } from 'node:net';
import { displayAddress } from '../cluster/endpoint.ts';
import type { KubeconfigFlags } from '../cluster/kubeconfig/kubeconfig-clusters.ts';
import { inlineOrFile, kubeconfigFiles, loadKubeconfig } from '../cluster/kubeconfig/load-kubeconfig.ts';
import { contextName, type ResolvedContext, resolveContext } from '../cluster/kubeconfig/resolve-context.ts';

export type SharedCluster = Omit<ResolvedContext, 'credentials'>;

const POD_CA_FILE = '/var/run/secrets/kubernetes.io/serviceaccount/ca.crt';

/** The cluster of a kubeconfig that was named, or else the one that this pod runs in, or else the default kubeconfig's. */
export function findSharedCluster(
  flags: KubeconfigFlags,
  env: NodeJS.ProcessEnv = process.env,
  podCaFile = POD_CA_FILE,
): SharedCluster {
  const host = env.KUBERNETES_SERVICE_HOST;
  if (host && !flags.kubeconfig && !env.KUBECONFIG) {
    const server = new URL(`https://${isIPv6(host) ? `[${host}]` : host}:${env.KUBERNETES_SERVICE_PORT ?? 443}`);
    const ca = inlineOrFile({ fields: { 'certificate-authority': podCaFile }, folder: '/' }, 'certificate-authority');
    const summary = { name: flags.context ?? 'in-cluster', namespace: 'default', server: displayAddress(server) };
    return { summary, endpoint: { server, ca } };
  }
  const config = loadKubeconfig(kubeconfigFiles(flags.kubeconfig, env));
  const { summary, endpoint } = resolveContext(config, contextName(config, flags.context));
  // Such an address is usually `kubectl proxy`, which would lend its own credentials to every caller.
  if (endpoint.server.protocol !== 'https:')
    throw new Error(`--shared sends tokens only over HTTPS, not to ${summary.server}.`);
  return { summary, endpoint };
}
