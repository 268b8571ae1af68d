import { valueAt } from '@formwork/document';
import { ApiError } from '../../api-error.ts';
import type { ContextSummary } from '../../contract/session.ts';
import { chooseProxy } from '../../network/choose-proxy.ts';
import { systemRoots } from '../../network/system-roots.ts';
import { type CredentialSource, displayAddress, type Endpoint } from '../endpoint.ts';
import { type Entry, inlineOrFile, type Kubeconfig, nameAt } from './load-kubeconfig.ts';
import { userCredentials } from './user-credentials.ts';

export interface ResolvedContext {
  readonly summary: ContextSummary;
  readonly endpoint: Endpoint;
  readonly credentials: CredentialSource;
}

export function summarizeContext(config: Kubeconfig, name: string): ContextSummary {
  const server = serverOf(clusterOf(config, name));
  const namespace = nameAt(config.context.get(name)?.fields, 'namespace') ?? 'default';
  return { name, namespace, server: server ? displayAddress(server) : '' };
}

/** The named context, or else the current one. */
export function contextName(config: Kubeconfig, wanted: string | undefined): string {
  const name = wanted ?? config.currentContext;
  if (name !== undefined && config.context.has(name)) return name;
  if (name !== undefined)
    throw new ApiError('unknown-context', `The kubeconfig has no context named ${JSON.stringify(name)}.`);
  throw new ApiError(
    'no-cluster',
    config.context.size > 0
      ? 'The kubeconfig has no current context. Choose one.'
      : 'No cluster is configured. Set KUBECONFIG, or start Formwork with --kubeconfig FILE or --sandbox.',
  );
}

/** Reads no credentials and runs no plugin until `credentials` is asked. */
export function resolveContext(config: Kubeconfig, name: string, waitForLogin = false): ResolvedContext {
  const cluster = clusterOf(config, name);
  const server = serverOf(cluster);
  if (!cluster || !server) {
    throw new ApiError(
      'no-cluster',
      `The context ${JSON.stringify(name)} names no cluster with a valid server address.`,
    );
  }
  const user = config.user.get(nameAt(config.context.get(name)?.fields, 'user') ?? '');
  return {
    summary: summarizeContext(config, name),
    endpoint: {
      server,
      ca: inlineOrFile(cluster, 'certificate-authority') ?? systemRoots(),
      insecure: valueAt(cluster.fields, ['insecure-skip-tls-verify']) === true,
      serverName: nameAt(cluster.fields, 'tls-server-name'),
      proxy: chooseProxy(server, nameAt(cluster.fields, 'proxy-url')),
    },
    credentials: userCredentials(user ?? { fields: {}, folder: '' }, cluster, server, waitForLogin),
  };
}

function clusterOf(config: Kubeconfig, context: string): Entry | undefined {
  return config.cluster.get(nameAt(config.context.get(context)?.fields, 'cluster') ?? '');
}

function serverOf(cluster: Entry | undefined): URL | undefined {
  const address = nameAt(cluster?.fields, 'server');
  if (!address) return undefined;
  const url = URL.parse(address.includes('://') ? address : `https://${address}`);
  return url && /^https?:$/.test(url.protocol) ? url : undefined;
}
