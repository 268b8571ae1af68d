import type { ValueMap } from '@formwork/document';
import type { KindSummary } from '@formwork/schemas';
import { type DBSchema, type IDBPDatabase, openDB } from 'idb';

/** The version of everything below. A change to any of it needs a new number and a migration in `upgrade`. */
const FORMAT_VERSION = 1;

/** A file of the workspace. Its texts hold `WITHHELD` in place of Secret values. */
export interface StoredDraft {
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
  drafts: { key: string; value: StoredDraft };
  crdEntries: { key: string; value: StoredCrdEntry };
  /** The CRD, XRD or ManagedResourceDefinition as it was given, under its entry's name. */
  crdBodies: { key: string; value: ValueMap };
}

export type Database = IDBPDatabase<Stores>;

let opening: Promise<Database> | undefined;

export function openDatabase(): Promise<Database> {
  opening ??= openDB<Stores>('formwork', FORMAT_VERSION, {
    upgrade(database) {
      database.createObjectStore('drafts', { keyPath: 'id' });
      database.createObjectStore('crdEntries', { keyPath: 'name' });
      database.createObjectStore('crdBodies');
    },
    // A later release, open in another tab, is waiting to migrate.
    blocking: () => opening?.then((database) => database.close()),
  });
  return opening;
}
