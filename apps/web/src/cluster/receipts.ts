import type { ObjectRef, Receipt } from '@formwork/api/contract/apply';
import type { Session } from '@formwork/api/contract/session';
import { stringAt } from '@formwork/document';
import { groupBy } from '@formwork/schemas';
import { create } from 'zustand';
import { useSession } from '../api/session.ts';
import type { WorkspaceDocument } from '../workspace/file.ts';
import { getFile } from '../workspace/store.ts';

/** The part of a receipt that belongs to one file. */
interface FileReceipt {
  readonly id: string;
  readonly name: string;
  readonly fields: Receipt['fields'];
}

/** What this browser last saw of one object. It holds no value of the object, only digests. */
interface KeptReceipt {
  readonly objectKey: string;
  readonly object: ObjectRef;
  readonly uid: string;
  readonly digest: string;
  /** The files whose document was applied to the object or opened from it, newest last. */
  readonly files: readonly FileReceipt[];
}

/** Storage has an older name for the key. */
type StoredReceipt = Omit<KeptReceipt, 'objectKey'> & { readonly draftKey: string };

/** A receipt as the server gave it, for one file's document. */
export interface NewReceipt {
  readonly objectKey: string;
  readonly fileId: string;
  readonly object: ObjectRef;
  readonly receipt: Receipt;
}

const STORAGE_KEY = 'formwork.known-objects.v1';
const MOST_FILES_AN_OBJECT = 4;
/** Forgetting the oldest costs only a question at their next apply. */
const MOST_STORED_CHARACTERS = 1_500_000;

/** By object key, oldest first. */
export const useReceipts = create<ReadonlyMap<string, readonly KeptReceipt[]>>(() => new Map());

/** Reads the user's receipts once it is known who that is, and again when another tab changes them. */
export function loadReceipts(): void {
  const load = (): void => useReceipts.setState(byObjectKey(readStored()), true);
  useSession.subscribe(({ session }, before) => {
    if (storageKeyOf(session) !== storageKeyOf(before.session)) load();
  });
  addEventListener('storage', ({ key }) => key === storageKeyOf(useSession.getState().session) && load());
}

/** Narrows down the objects that a document may be aimed at. The server picks among them by UID. */
export function objectKeyOf(
  context: string,
  { identity, value }: Pick<WorkspaceDocument, 'identity' | 'value'>,
): string {
  const name = identity?.name ?? stringAt(value, ['metadata', 'generateName']);
  return JSON.stringify([context, identity?.group, identity?.kind, name]);
}

export function receiptsFor(objectKey: string, fileId: string): Receipt[] {
  const kept = useReceipts.getState().get(objectKey) ?? [];
  return kept.map((each) => ({ uid: each.uid, digest: each.digest, fields: fileReceipt(each, fileId)?.fields }));
}

/** A file that is closed and opened again has a new id, but the same name. */
export function fileReceipt({ files }: KeptReceipt, fileId: string): FileReceipt | undefined {
  return files.find(({ id }) => id === fileId) ?? files.findLast(({ name }) => name === getFile(fileId)?.name);
}

export function keepReceipts(receipts: readonly NewReceipt[]): void {
  if (receipts.length === 0) return;
  const placeOf = ({ objectKey, object }: NewReceipt | KeptReceipt): string => `${objectKey}${object.namespace}`;
  const all = new Map([...useReceipts.getState().values()].flat().map((kept) => [placeOf(kept), kept]));
  for (const each of receipts) {
    const { objectKey, object, fileId, receipt } = each;
    const before = all.get(placeOf(each));
    const others = before?.uid === receipt.uid ? before.files.filter(({ id }) => id !== fileId) : [];
    const file = { id: fileId, name: getFile(fileId)?.name ?? '', fields: receipt.fields };
    const files = [...others, file].slice(-MOST_FILES_AN_OBJECT);
    all.delete(placeOf(each));
    all.set(placeOf(each), { objectKey, object, uid: receipt.uid, digest: receipt.digest, files });
  }
  useReceipts.setState(byObjectKey([...all.values()]), true);
  store([...all.values()].map(({ objectKey, ...rest }) => ({ draftKey: objectKey, ...rest })));
}

function byObjectKey(all: readonly KeptReceipt[]): Map<string, KeptReceipt[]> {
  return groupBy(all, ({ objectKey }) => [objectKey]);
}

/** What one user of a shared server has seen says nothing of the next at the same browser. */
function storageKeyOf(session: Session | undefined): string | undefined {
  if (!session?.authorized) return undefined;
  return session.mode === 'shared' ? `${STORAGE_KEY}.${session.project}` : STORAGE_KEY;
}

function readStored(): KeptReceipt[] {
  const key = storageKeyOf(useSession.getState().session);
  try {
    const stored: StoredReceipt[] = JSON.parse((key && localStorage.getItem(key)) ?? '[]');
    return stored.map(({ draftKey, ...rest }) => ({ objectKey: draftKey, ...rest }));
  } catch {
    return [];
  }
}

function store(all: readonly StoredReceipt[]): void {
  const key = storageKeyOf(useSession.getState().session);
  const text = JSON.stringify(all);
  try {
    if (text.length > MOST_STORED_CHARACTERS) store(all.slice(Math.ceil(all.length / 4)));
    else if (key) localStorage.setItem(key, text);
  } catch {
    // Where storage is refused, objects stay known until the page closes.
  }
}
