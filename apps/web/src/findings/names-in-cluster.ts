import { type AbsentObject, apiVersionOf, type ReferenceTarget } from '@formwork/schemas';
import { create } from 'zustand';
import { useSession } from '../api/session.ts';

/** What the cluster says of an object that is in no file. It is `unknown` until it answers, or if it refuses. */
export type Presence = 'offline' | 'present' | 'absent' | 'unknown';

interface Query {
  readonly context: string;
  readonly apiVersion: string;
  readonly kind: string;
  readonly namespace: string;
}

/** A name that is being typed is not asked for. */
const PAUSE_MS = 300;
const FRESH_MS = 60_000;

/** The names of each list that has answered; undefined for one that failed or was cut short. */
export const useNamesInCluster = create<{ lists: ReadonlyMap<string, ReadonlySet<string> | undefined> }>(() => ({
  lists: new Map(),
}));

const askedAt = new Map<string, number>();
let waiting = new Map<string, { query: Query; objectIds: Set<string> }>();
let timer: ReturnType<typeof setTimeout> | undefined;
let reading: Promise<unknown> = Promise.resolve();

function queryFor(target: ReferenceTarget): Query | undefined {
  const { destination } = useSession.getState();
  if (!destination) return undefined;
  const namespace = target.namespace ?? target.usualNamespace ?? destination.namespace;
  return { context: destination.context, apiVersion: apiVersionOf(target), kind: target.kind, namespace };
}

export function presenceOf({ target, name }: AbsentObject): Presence {
  const query = queryFor(target);
  if (!query) return 'offline';
  const names = useNamesInCluster.getState().lists.get(JSON.stringify(query));
  if (!names) return 'unknown';
  return names.has(name) ? 'present' : 'absent';
}

async function read(id: string, query: Query): Promise<void> {
  const names = await import('../api/cluster-lists.ts')
    .then(async ({ MOST_ITEMS, objectList, readClusterList }) => {
      const objects = await readClusterList(objectList(query));
      return objects.length < MOST_ITEMS ? new Set(objects.map(({ name }) => name)) : undefined;
    })
    .catch(() => undefined);
  useNamesInCluster.setState(({ lists }) => ({ lists: new Map(lists).set(id, names) }));
}

/** One list at a time, so that a large repository leaves the connections free for what the user does. */
function readWaiting(): void {
  for (const [id, { query, objectIds }] of waiting) {
    for (const objectId of objectIds) askedAt.set(objectId, Date.now());
    reading = reading.then(() => read(id, query));
  }
  waiting = new Map();
}

/** Has the cluster asked for those of these objects that it has not been asked for lately. */
export function askCluster(objects: readonly AbsentObject[]): void {
  let isNew = false;
  for (const { target, name } of objects) {
    const query = queryFor(target);
    const id = JSON.stringify(query);
    const objectId = `${id} ${name}`;
    if (!query || Date.now() - (askedAt.get(objectId) ?? 0) < FRESH_MS) continue;
    const entry = waiting.get(id) ?? { query, objectIds: new Set() };
    waiting.set(id, entry);
    isNew ||= !entry.objectIds.has(objectId);
    entry.objectIds.add(objectId);
  }
  if (!isNew) return;
  clearTimeout(timer);
  timer = setTimeout(readWaiting, PAUSE_MS);
}

/** Calls back when the answers change or may have: a user who returns to the tab may have run kubectl meanwhile. */
export function followNamesInCluster(changed: () => void): void {
  useNamesInCluster.subscribe(changed);
  useSession.subscribe(({ destination }, before) => destination !== before.destination && changed());
  addEventListener('focus', () => {
    askedAt.clear();
    changed();
  });
}

/** Follows the answer about one object. Asking is up to the findings or the graph. */
export function usePresence(object: AbsentObject | undefined): Presence | undefined {
  useSession(({ destination }) => destination);
  return useNamesInCluster(() => object && presenceOf(object));
}
