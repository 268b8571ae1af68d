import { definitionsFrom, type KindDefinition, type KindKey, kindId } from '@formwork/schemas';
import { openDatabase } from '../storage/database.ts';
import { useCatalog } from './definitions.ts';
import { type PageSource, refreshListing } from './keep-catalog.ts';
import { getPacks } from './packs.ts';
import type { ReadDefinitions } from './read-definitions.ts';

let otherTabs: BroadcastChannel | undefined;

export const addedSource: PageSource = {
  name: 'added',
  async list() {
    const addedCrds = await (await openDatabase()).getAll('crdEntries');
    useCatalog.setState({ addedCrds });
    return { kinds: addedCrds.flatMap(({ kinds }) => kinds) };
  },
  load: async (keys) => (await Promise.all(keys.map(readDefinitionsOf))).flat(),
  watch() {
    otherTabs = new BroadcastChannel('formwork.added-crds');
    otherTabs.onmessage = () => refreshListing('added');
    refreshListing('added');
  },
};

async function readDefinitionsOf(key: KindKey): Promise<KindDefinition[]> {
  const entry = useCatalog.getState().addedCrds.find(({ kinds }) => kinds.some((kind) => kindId(kind) === kindId(key)));
  const body = entry && (await (await openDatabase()).get('crdBodies', entry.name));
  return definitionsFrom(body, getPacks(), 'added', entry?.kinds[0]?.origin ?? '');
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
  otherTabs?.postMessage(null);
  await refreshListing('added');
}
