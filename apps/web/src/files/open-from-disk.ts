import type { DiskFile, FileList } from '@formwork/api/contract/files';
import { create } from 'zustand';
import { request } from '../api/request.ts';
import { useSession } from '../api/session.ts';
import { notify, notifyFailure } from '../ui/notices.ts';
import { openWithProgress } from '../ui/show-progress.ts';
import { createFile, type DiskOrigin, isUnsaved, type WorkspaceFile, withText } from '../workspace/file.ts';
import { forgetHistoryOf } from '../workspace/history.ts';
import { unusedName } from '../workspace/names.ts';
import { setFiles, useWorkspace } from '../workspace/store.ts';

/** The folders that the server was started with, where new files may be saved. */
export const useDiskRoots = create<{ roots: FileList['roots'] }>(() => ({ roots: [] }));

export function originOf({ path, version, text }: DiskFile): DiskOrigin {
  return { path, version, savedText: text };
}

/** An edited file keeps its text and the version that it was based on, so that Save still notices a change on disk. */
function refreshed(file: WorkspaceFile, onDisk: DiskFile | undefined): WorkspaceFile[] {
  if (!file.disk) return [file];
  if (!onDisk) return isUnsaved(file) ? [{ ...file, disk: undefined }] : [];
  if (file.disk.version === onDisk.version && file.disk.savedText === onDisk.text) return [file];
  if (isUnsaved(file)) return [file.disk.version === onDisk.version ? { ...file, disk: originOf(onDisk) } : file];
  forgetHistoryOf(file.id);
  return [{ ...withText(file, onDisk.text), disk: originOf(onDisk) }];
}

let seenPaths = new Set<string>();

async function readDisk({ quietly = false } = {}): Promise<void> {
  const { session } = useSession.getState();
  if (!session?.authorized) return;
  const before = new Map(useWorkspace.getState().files.map((file) => [file.id, file.disk]));
  const listing = session.hasFiles ? request('GET files') : Promise.resolve({ files: [], skipped: [], roots: [] });
  if (quietly) return takeList(await listing, before);
  await openWithProgress('Opening the files on disk…', listing, (list) => takeList(list, before));
}

function takeList(list: FileList, before: ReadonlyMap<string, DiskOrigin | undefined>): void {
  const onDisk = new Map(list.files.map((file) => [file.path, file]));
  const present = useWorkspace.getState().files;
  // A file saved while the list was on its way is newer than the list.
  const files = present.flatMap((file) =>
    file.disk === before.get(file.id) ? refreshed(file, onDisk.get(file.disk?.path ?? '')) : file,
  );
  const open = new Set(files.map((file) => file.disk?.path));
  const taken = new Set(files.map((file) => file.name));
  for (const file of list.files.filter(({ path }) => !open.has(path) && !seenPaths.has(path))) {
    // The path as id lets two tabs that read the disk at once agree on the file.
    files.push(createFile(unusedName(file.name, taken), file.text, { disk: originOf(file) }, file.path));
  }
  if (files.length !== present.length || files.some((file, i) => file !== present[i])) setFiles(files);
  useDiskRoots.setState({ roots: list.roots });
  const skipped = list.skipped.filter(({ path }) => !seenPaths.has(path));
  if (skipped.length > 0) {
    const message = skipped
      .slice(0, 5)
      .map(({ name, reason }) => `${name}: ${reason}`)
      .join('\n');
    notify({ tone: 'error', title: `Files not opened: ${skipped.length}`, message });
  }
  seenPaths = new Set([...onDisk.keys(), ...list.skipped.map(({ path }) => path)]);
}

/** Opens the files of `formwork PATH...`, and reads them again whenever the user comes back to the page. */
export function followDisk(): void {
  const read = (): Promise<void> =>
    readDisk().catch((error) => notifyFailure('The files on disk were not read', error));
  useSession.subscribe(({ session }, before) => session !== before.session && read());
  addEventListener(
    'focus',
    () => useSession.getState().session?.hasFiles && readDisk({ quietly: true }).catch(() => {}),
  );
  read();
}
