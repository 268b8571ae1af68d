import type { ValueMap } from '@formwork/document';
import type { KindSummary } from '@formwork/schemas';
import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB, type StoreNames } from 'idb';

/** The version of everything below. A change to any of it needs a new number and a migration in `upgrade`. */
const FORMAT_VERSION = 2;

/** The project of drafts that were made before signing in, or in format 1. The next project that opens takes them. */
export const NO_PROJECT = '';

/** A file of the workspace that is not on disk as it stands. Its texts hold a marker in place of each Secret value. */
export interface StoredDraft {
  /** The session's `project`. */
  readonly project: string;
  readonly id: string;
  readonly name: string;
  readonly text: string;
  /** Files are listed in ascending order of this. */
  readonly order: number;
  readonly disk?: { readonly path: string; readonly version: string | null; readonly edited: boolean };
  readonly live?: { readonly context: string; readonly cluster: string; readonly uid: string; readonly text: string };
}

/** The kinds that one added CRD defines, kept apart from its body so that listing them reads little. */
export interface StoredCrdEntry {
  readonly name: string;
  readonly kinds: readonly KindSummary[];
}

interface Stores extends DBSchema {
  drafts: { key: [project: string, id: string]; value: StoredDraft };
  crdEntries: { key: string; value: StoredCrdEntry };
  /** The CRD, XRD or ManagedResourceDefinition as it was given, under its entry's name. */
  crdBodies: { key: string; value: ValueMap };
}

export type Database = IDBPDatabase<Stores>;

type Upgrade = IDBPTransaction<Stores, StoreNames<Stores>[], 'versionchange'>;

/** Format 1 had no projects, and held a copy of every file on disk. */
async function keyDraftsByProject(database: Database, transaction: Upgrade): Promise<void> {
  const drafts: Omit<StoredDraft, 'project'>[] = await transaction.objectStore('drafts').getAll();
  database.deleteObjectStore('drafts');
  const store = database.createObjectStore('drafts', { keyPath: ['project', 'id'] });
  for (const draft of drafts) {
    if (draft.disk && !draft.disk.edited && !draft.live) continue;
    // A draft that lost its file kept the path as its id, which the file needs when it returns.
    const id = draft.disk ? draft.id : `draft:${draft.id}`;
    store.put({ ...draft, project: NO_PROJECT, id });
  }
}

let opening: Promise<Database> | undefined;

export function openDatabase(): Promise<Database> {
  opening ??= openDB<Stores>('formwork', FORMAT_VERSION, {
    upgrade(database, version, _, transaction) {
      if (version < 1) {
        database.createObjectStore('drafts', { keyPath: 'id' });
        database.createObjectStore('crdEntries', { keyPath: 'name' });
        database.createObjectStore('crdBodies');
      }
      // A failure undoes the whole upgrade, so the old format stays whole.
      if (version < 2) keyDraftsByProject(database, transaction).catch(() => transaction.abort());
    },
    // A later release, open in another tab, is waiting to migrate.
    blocking: () => opening?.then((database) => database.close()),
  });
  return opening;
}
