import type { DiskFile, FileList } from '@formwork/api/contract/files';
import { request } from '../api/request.ts';
import { useSession } from '../api/session.ts';
import { useDrafts } from '../drafts/keep-drafts.ts';
import { dismiss, type Notice, notify, notifyFailure } from '../ui/notices.ts';
import { mapWithProgress, UNNOTICED_WAIT_MS } from '../ui/show-progress.ts';
import { useDisk } from '../workspace/disk.ts';
import { createFile, type DiskOrigin, isUnsaved, type WorkspaceFile, withText } from '../workspace/file.ts';
import { forgetHistoryOf } from '../workspace/history.ts';
import { unusedName } from '../workspace/names.ts';
import { getFile, setFiles, useWorkspace } from '../workspace/store.ts';
import { useView } from '../workspace/view.ts';
import { withValuesFromDisk } from '../workspace/withheld.ts';

export function originOf({ path, version, text }: DiskFile): DiskOrigin {
  return { path, version, savedText: text };
}

/** An edited file keeps its text and the version that it was based on, so that Save still notices a change on disk. */
function refreshed(file: WorkspaceFile, onDisk: DiskFile | undefined, isUnreadable: boolean): WorkspaceFile[] {
  const { disk } = file;
  if (!disk) return [file];
  const withConflict = (conflict: DiskOrigin['conflict']): WorkspaceFile[] => [
    disk.conflict === conflict ? file : { ...file, disk: { ...disk, conflict } },
  ];
  if (!onDisk)
    return isUnsaved(file) ? withConflict(isUnreadable || disk.version === null ? undefined : 'deleted') : [];
  const isSameVersion = disk.version === onDisk.version;
  if (isSameVersion && disk.savedText === onDisk.text) return withConflict(undefined);
  const text = isUnsaved(file) ? withValuesFromDisk(file.parsed.text, onDisk) : onDisk.text;
  if (!isSameVersion && text !== onDisk.text) return withConflict('changed');
  if (text !== file.parsed.text) forgetHistoryOf(file.id);
  return [{ ...withText(file, text), disk: originOf(onDisk) }];
}

/** Files on disk come first, in the disk's order and under their own names. */
function merged(listed: readonly DiskFile[], files: readonly WorkspaceFile[]): WorkspaceFile[] {
  const places = new Map(listed.map(({ path }, index) => [path, index]));
  const placeOf = ({ disk }: WorkspaceFile): number => places.get(disk?.path ?? '') ?? listed.length;
  const taken = new Set(files.flatMap(({ disk, name }) => (disk ? name : [])));
  return files
    .toSorted((a, b) => placeOf(a) - placeOf(b))
    .map((file) => {
      const name = file.disk ? file.name : unusedName(file.name, taken);
      taken.add(name);
      return name === file.name ? file : { ...file, name };
    });
}

const OPENING = 'Opening the files on disk…';

/** A file that was listed before and is not open was closed on purpose. */
let seenPaths = new Set<string>();

/** Parses the listed files that are neither open nor closed on purpose. */
function readNewFiles(list: FileList): Promise<WorkspaceFile[]> {
  const open = new Set(useWorkspace.getState().files.map(({ disk }) => disk?.path));
  const unseen = list.files.filter(({ path }) => !open.has(path) && !seenPaths.has(path));
  // The path as id lets two tabs that read the disk at once agree on the file.
  return mapWithProgress(OPENING, unseen, (file) =>
    createFile(file.name, file.text, { disk: originOf(file) }, file.path),
  );
}

function takeList(
  list: FileList,
  read: readonly WorkspaceFile[],
  before: ReadonlyMap<string, DiskOrigin | undefined>,
): void {
  const onDisk = new Map(list.files.map((file) => [file.path, file]));
  const unreadable = new Set(list.skipped.map(({ path }) => path));
  const present = useWorkspace.getState().files;
  const files = present.flatMap((file) => {
    const path = file.disk?.path ?? '';
    // A file saved while the list was on its way is newer than the list.
    return file.disk === before.get(file.id) ? refreshed(file, onDisk.get(path), unreadable.has(path)) : file;
  });
  const open = new Set(files.map((file) => file.disk?.path));
  const added = read.filter(({ id: path }) => !open.has(path) && !seenPaths.has(path));
  if (added.length > 0) setFiles(merged(list.files, [...files, ...added]));
  else if (files.length !== present.length || files.some((file, i) => file !== present[i])) setFiles(files);
  useDisk.setState({ roots: list.roots, otherNames: list.otherNames });
  const skipped = list.skipped.filter(({ path }) => !seenPaths.has(path));
  if (skipped.length > 0) {
    const message = skipped
      .slice(0, 5)
      .map(({ name, reason }) => `${name}: ${reason}`)
      .join('\n');
    notify({ tone: 'error', title: `Files not opened: ${skipped.length}`, message });
  }
  seenPaths = new Set([...onDisk.keys(), ...unreadable]);
}

/** Brings the workspace up to date with the disk. */
export async function readDisk({ quietly = false } = {}): Promise<void> {
  const { session } = useSession.getState();
  // A server that was started again on other paths has none of this workspace's files.
  if (!session?.hasFiles || session.project !== useDrafts.getState().project) return;
  const before = new Map(useWorkspace.getState().files.map((file) => [file.id, file.disk]));
  const notice: Notice = { tone: 'busy', title: OPENING };
  const patience = quietly ? undefined : setTimeout(() => notify(notice), UNNOTICED_WAIT_MS);
  const list = await request('GET files').finally(() => {
    clearTimeout(patience);
    dismiss(notice);
  });
  takeList(list, await readNewFiles(list), before);
}

/** Opens the files of `formwork PATH...`, and reads them again whenever the user comes back to the page. */
export function followDisk(): void {
  const read = (): Promise<void> =>
    readDisk().catch((error) => notifyFailure('The files on disk were not read', error));
  useSession.subscribe(({ session }, before) => session !== before.session && read());
  useDrafts.subscribe(({ project }, before) => project !== before.project && read());
  useView.subscribe(({ fileId }, before) => {
    const lastSelected = fileId === before.fileId ? undefined : getFile(fileId)?.disk?.path;
    if (lastSelected) useDisk.setState({ lastSelected });
  });
  addEventListener('focus', () => readDisk({ quietly: true }).catch(() => {}));
  read().then(() => useDisk.setState({ isRead: true }));
}
