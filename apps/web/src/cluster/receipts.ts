import type { ObjectRef, Receipt } from '@formwork/api/contract/apply';
import { stringAt } from '@formwork/document';
import { create } from 'zustand';
import type { WorkspaceDocument } from '../workspace/file.ts';
import { getFile } from '../workspace/store.ts';

interface SeenFile {
  readonly id: string;
  readonly name: string;
  readonly fields: Receipt['fields'];
}

/** What this browser last saw of one object. It holds no value of the object, only digests. */
interface KnownObject {
  readonly draftKey: string;
  readonly object: ObjectRef;
  readonly uid: string;
  readonly digest: string;
  /** The files whose document was applied to the object or opened from it, newest last. */
  readonly files: readonly SeenFile[];
}

export interface Sighting {
  readonly draftKey: string;
  readonly fileId: string;
  readonly object: ObjectRef;
  readonly receipt: Receipt;
}

const STORAGE_KEY = 'formwork.known-objects.v1';
const MOST_FILES_AN_OBJECT = 4;
/** Forgetting the oldest costs only a question at their next apply. */
const MOST_STORED_CHARACTERS = 1_500_000;

/** By draft key, oldest first. */
export const useKnownObjects = create<ReadonlyMap<string, readonly KnownObject[]>>(() => byDraftKey(readStored()));

addEventListener('storage', ({ key }) => {
  if (key === STORAGE_KEY) useKnownObjects.setState(byDraftKey(readStored()), true);
});

/** Narrows down the objects that a document may be aimed at. The server picks among them by UID. */
export function draftKeyOf(context: string, { identity, value }: WorkspaceDocument): string {
  return JSON.stringify([
    context,
    identity?.group,
    identity?.kind,
    identity?.name ?? stringAt(value, ['metadata', 'generateName']),
  ]);
}

export function hasReceipts(): boolean {
  return useKnownObjects.getState().size > 0;
}

export function receiptsFor(draftKey: string, fileId: string): Receipt[] {
  const known = useKnownObjects.getState().get(draftKey) ?? [];
  return known.map((each) => ({ uid: each.uid, digest: each.digest, fields: seenFile(each, fileId)?.fields }));
}

/** A file that is closed and opened again has a new id, but the same name. */
export function seenFile({ files }: KnownObject, fileId: string): SeenFile | undefined {
  return files.find(({ id }) => id === fileId) ?? files.findLast(({ name }) => name === getFile(fileId)?.name);
}

export function remember(sightings: readonly Sighting[]): void {
  if (sightings.length === 0) return;
  const placeOf = ({ draftKey, object }: Sighting | KnownObject): string => `${draftKey}${object.namespace}`;
  const all = new Map([...useKnownObjects.getState().values()].flat().map((known) => [placeOf(known), known]));
  for (const sighting of sightings) {
    const { draftKey, object, fileId, receipt } = sighting;
    const before = all.get(placeOf(sighting));
    const others = before?.uid === receipt.uid ? before.files.filter(({ id }) => id !== fileId) : [];
    const file = { id: fileId, name: getFile(fileId)?.name ?? '', fields: receipt.fields };
    const files = [...others, file].slice(-MOST_FILES_AN_OBJECT);
    all.delete(placeOf(sighting));
    all.set(placeOf(sighting), { draftKey, object, uid: receipt.uid, digest: receipt.digest, files });
  }
  useKnownObjects.setState(byDraftKey([...all.values()]), true);
  store([...all.values()]);
}

function byDraftKey(all: readonly KnownObject[]): Map<string, KnownObject[]> {
  const grouped = new Map<string, KnownObject[]>();
  for (const known of all) grouped.set(known.draftKey, [...(grouped.get(known.draftKey) ?? []), known]);
  return grouped;
}

function readStored(): KnownObject[] {
  try {
    return JSON.parse(localStorage.getItem(STORAGE_KEY) ?? '[]');
  } catch {
    return [];
  }
}

function store(all: readonly KnownObject[]): void {
  const text = JSON.stringify(all);
  try {
    if (text.length > MOST_STORED_CHARACTERS) store(all.slice(Math.ceil(all.length / 4)));
    else localStorage.setItem(STORAGE_KEY, text);
  } catch {
    // Where storage is refused, objects stay known until the page closes.
  }
}
