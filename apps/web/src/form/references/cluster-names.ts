import { apiVersionOf, type ReferenceTarget } from '@formwork/schemas';
import { useState } from 'react';
import { useSession } from '../../api/session.ts';

const NONE: readonly string[] = [];

/** The names of a kind's objects or, given one of them, its keys. A Secret's values never reach the page. */
async function fetchNames(target: ReferenceTarget, name: string | undefined): Promise<readonly string[]> {
  const where = useSession.getState().destination;
  if (!where) return NONE;
  const { kind } = target;
  const query = { context: where.context, kind, namespace: target.namespace ?? where.namespace };
  const { keyList, objectList, readClusterList } = await import('../../api/cluster-lists.ts');
  if (name !== undefined)
    return kind === 'Secret' || kind === 'ConfigMap' ? readClusterList(keyList({ ...query, kind, name })) : NONE;
  const objects = await readClusterList(objectList({ ...query, apiVersion: apiVersionOf(target) }));
  return objects.map((object) => object.name);
}

/** What the connected cluster offers, asked for when an input takes the focus. */
export function useClusterNames(): [names: readonly string[], load: (target: ReferenceTarget, name?: string) => void] {
  const [asked, setAsked] = useState<{ id: string; names: readonly string[] }>();
  const load = (target: ReferenceTarget, name?: string): void => {
    const id = JSON.stringify([useSession.getState().destination, target, name]);
    if (id !== asked?.id) setAsked({ id, names: NONE });
    // These are only suggestions: a user who may not list them can still type any name.
    fetchNames(target, name).then(
      (names) => setAsked((latest) => (latest?.id === id ? { id, names } : latest)),
      () => {},
    );
  };
  return [asked?.names ?? NONE, load];
}
