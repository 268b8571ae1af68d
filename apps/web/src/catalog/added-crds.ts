import { definitionsFrom, type KindDefinition, type KindKey, kindId } from '@formwork/schemas';
import { create } from 'zustand';
import { openDatabase, type StoredCrdEntry } from '../storage/database.ts';
import { getPacks } from './packs.ts';
import type { ReadDefinitions } from './read-definitions.ts';

/** The CRDs added in the page, which stay in this browser. */
export const useAddedCrds = create<{ entries: readonly StoredCrdEntry[] }>(() => ({ entries: [] }));

const tabs = new BroadcastChannel('formwork.added-crds');
tabs.onmessage = () => listAddedCrds();

export async function listAddedCrds(): Promise<void> {
  useAddedCrds.setState({ entries: await (await openDatabase()).getAll('crdEntries') });
}

/** Writes `added` over any CRD of the same name, and deletes `removed`. */
export async function changeAddedCrds(added: ReadDefinitions['found'], removed: readonly string[] = []): Promise<void> {
  const transaction = (await openDatabase()).transaction(['crdEntries', 'crdBodies'], 'readwrite');
  const entries = transaction.objectStore('crdEntries');
  const bodies = transaction.objectStore('crdBodies');
  await Promise.all([
    ...added.flatMap(({ entry, body }) => [entries.put(entry), bodies.put(body, entry.name)]),
    ...removed.flatMap((name) => [entries.delete(name), bodies.delete(name)]),
    transaction.done,
  ]);
  tabs.postMessage(null);
  await listAddedCrds();
}

export async function readAddedDefinition(key: KindKey, origin: string): Promise<KindDefinition | undefined> {
  const isWanted = (kind: KindKey): boolean => kindId(kind) === kindId(key);
  const entry = useAddedCrds.getState().entries.find(({ kinds }) => kinds.some(isWanted));
  const body = entry && (await (await openDatabase()).get('crdBodies', entry.name));
  return definitionsFrom(body, getPacks(), 'added', origin).find(isWanted);
}
