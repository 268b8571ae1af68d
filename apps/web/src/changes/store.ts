import type { UncommittedFile } from '@formwork/api/contract/files';
import { create } from 'zustand';
import { request } from '../api/request.ts';
import { useDisk } from '../workspace/disk.ts';
import type { WorkspaceFile } from '../workspace/file.ts';
import { type FileEdit, useWorkspace } from '../workspace/store.ts';

interface Changes {
  /** The id of git's HEAD. Without one, files are compared with the disk. */
  readonly commit?: string;
  /** Why there is none. */
  readonly reason?: string;
  /** The files on disk that differ from HEAD, by path. */
  readonly uncommitted: ReadonlyMap<string, UncommittedFile>;
  /** The open files whose text is not their baseline. */
  readonly changedIds: ReadonlySet<string>;
  /** The uncommitted files that are not open: deleted, closed, or read only by a build. */
  readonly unopened: readonly UncommittedFile[];
}

export const useChanges = create<Changes>(() => ({ uncommitted: new Map(), changedIds: new Set(), unopened: [] }));

export function countChanges({ changedIds, unopened }: Changes): number {
  return changedIds.size + unopened.length;
}

/** The text that a file is compared with, or null for a new one. */
export function baselineOf({ disk, live }: WorkspaceFile): string | null {
  const uncommitted = disk && useChanges.getState().uncommitted.get(disk.path);
  if (uncommitted) return uncommitted.committed;
  return (disk ? disk.savedText : live?.text) ?? null;
}

function isChanged(file: WorkspaceFile): boolean {
  const [baseline, { text }] = [baselineOf(file), file.parsed];
  return baseline !== text && baseline !== text.replaceAll('\r\n', '\n');
}

function compareAll(): void {
  const { files } = useWorkspace.getState();
  const open = new Set(files.map(({ disk }) => disk?.path));
  useChanges.setState(({ uncommitted }) => ({
    changedIds: new Set(files.filter(isChanged).map(({ id }) => id)),
    unopened: [...uncommitted.values()].filter(({ path }) => !open.has(path)),
  }));
}

function compareEdited({ before, after }: FileEdit): void {
  const { commit, uncommitted, changedIds } = useChanges.getState();
  const path = after.disk?.path;
  // A save leaves HEAD as it was, so git need not be asked.
  if (commit && path && before.disk !== after.disk && !uncommitted.has(path)) {
    const saved = { path, name: after.name, committed: before.disk?.savedText ?? null, deleted: false };
    useChanges.setState({ uncommitted: new Map(uncommitted).set(path, saved) });
  }
  if (isChanged(after) === changedIds.has(after.id)) return;
  const ids = new Set(changedIds);
  if (!ids.delete(after.id)) ids.add(after.id);
  useChanges.setState({ changedIds: ids });
}

let latest = 0;

async function readUncommitted(): Promise<void> {
  const turn = ++latest;
  const { commit, reason, files } = await request('GET uncommitted').catch((error: Error) => ({
    commit: undefined,
    reason: error.message,
    files: [],
  }));
  if (turn !== latest) return;
  useChanges.setState({ commit, reason, uncommitted: new Map(files.map((file) => [file.path, file])) });
  compareAll();
}

/** Follows the edits, and asks git each time that the disk has been read. */
export function keepChanges(): void {
  useWorkspace.subscribe(({ edit }) => (edit ? compareEdited(edit) : compareAll()));
  useDisk.subscribe(({ roots }, before) => roots !== before.roots && readUncommitted());
}
