import { stringAt } from '@formwork/document';
import { followCollection } from '../apply/watch/follow-collection.ts';
import type { Connection } from '../cluster/connection.ts';

const NAMESPACES = ['api', 'v1', 'namespaces'];
const ACCOUNT = JSON.stringify({ apiVersion: 'v1', kind: 'ServiceAccount', metadata: { name: 'default' } });

/**
 * Gives each namespace the ServiceAccount `default`, as the controller manager would: without it no Pod is admitted.
 * Resolves once the namespace `default` has one, and goes on until `signal` aborts.
 */
export async function createDefaultAccounts(cluster: Connection, signal: AbortSignal): Promise<void> {
  const createIn = (namespace: string): Promise<unknown> =>
    cluster.send({ method: 'POST', path: [...NAMESPACES, namespace, 'serviceaccounts'], body: ACCOUNT });
  await createIn('default');
  void followCollection(
    cluster,
    async () => ({ path: NAMESPACES, fieldSelector: undefined }),
    {
      // A server that does not answer also breaks the watch, and the next list tries again.
      seen: (namespace) => void createIn(stringAt(namespace, ['metadata', 'name']) ?? '').catch(() => {}),
      health: () => {},
    },
    signal,
  );
}
