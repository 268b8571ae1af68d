import { createHash, timingSafeEqual } from 'node:crypto';
import { ApiError } from '../api-error.ts';
import type { KubeconfigClusters } from '../cluster/kubeconfig/kubeconfig-clusters.ts';
import type { Access, Caller } from './access.ts';

/** Whoever holds the launch token acts with the user's kubeconfig. */
export function laptopAccess(token: string, clusters: KubeconfigClusters): Access {
  // Digests have one length, which the comparison needs.
  const expected = digest(token);
  const holdsToken = ({ headers }: Caller): boolean =>
    timingSafeEqual(digest(String(headers['x-formwork-token'] ?? '')), expected);
  const authorize = (caller: Caller): void => {
    if (!holdsToken(caller))
      throw new ApiError('token-required', 'Open the link that formwork printed when it started.');
  };
  return {
    mode: 'laptop',
    admit: async (caller) => authorize(caller),
    describe: async (caller) =>
      holdsToken(caller) ? { authorized: true, ...clusters.list() } : { authorized: false, contexts: [] },
    async connect(caller, context) {
      authorize(caller);
      return clusters.connect(context);
    },
  };
}

function digest(text: string): Buffer {
  return createHash('sha256').update(text).digest();
}
