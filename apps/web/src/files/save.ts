import { folderOf, isKustomizationFile } from '@formwork/repository';
import { counted } from '@formwork/schemas';
import { ApiError, request } from '../api/request.ts';
import { refuseIncomplete } from '../export/refuse-incomplete.ts';
import { openDialog } from '../ui/dialogs.ts';
import { type Notice, notify, notifyFailure } from '../ui/notices.ts';
import { addFiles, asOneStep, renameFile, setFileOrigin, setFileText } from '../workspace/actions.ts';
import { isFolderOpen, useIsFolder } from '../workspace/disk.ts';
import { isUnsaved, type WorkspaceFile } from '../workspace/file.ts';
import { reportPendingInput } from '../workspace/pending-input.ts';
import { currentLayout } from '../workspace/roles.ts';
import { getFile, useWorkspace } from '../workspace/store.ts';
import { originOf, readDisk } from './open-from-disk.ts';

/** While a folder is open, a new file counts as unsaved. An object opened from the cluster does not. */
function isNewInFolder(file: WorkspaceFile, hasFolder: boolean): boolean {
  return hasFolder && !file.disk && !file.live;
}

/** Undefined for a file that has no place on disk and needs none. */
export function useSaveState(fileId: string): 'saved' | 'unsaved' | undefined {
  const hasFolder = useIsFolder();
  return useWorkspace(() => {
    const file = getFile(fileId);
    if (file && (isUnsaved(file) || isNewInFolder(file, hasFolder))) return 'unsaved';
    return file?.disk && 'saved';
  });
}

/** How many files "Save all" would write or ask about. */
export function countUnsaved(files: readonly WorkspaceFile[]): number {
  return files.filter((file) => isUnsaved(file) || isNewInFolder(file, true)).length;
}

let lastWrite: Promise<unknown> = Promise.resolve();

/**
 * Writes a file over the version that it was read from or, given `newPath`, as a new file. Throws what is refused.
 * Writes take turns, so that each starts from the version that the last one left.
 */
export function writeFile(fileId: string, newPath?: string): Promise<void> {
  const write = lastWrite.then(async () => {
    const file = getFile(fileId);
    const path = newPath ?? file?.disk?.path;
    if (!file || !path || (path === file.disk?.path && !isUnsaved(file))) return;
    refuseIncomplete(file, file.documents);
    const { text } = file.parsed;
    const version = newPath ? null : (file.disk?.version ?? null);
    const saved = await request('PUT files', { body: { path, text, version } });
    setFileOrigin(fileId, { disk: { path: saved.path, version: saved.version, savedText: text } });
    if (newPath) renameFile(fileId, saved.name);
  });
  lastWrite = write.catch(() => {});
  return write;
}

/** What happened on disk to a file that has edits, and what the user can do about it. */
export function describeConflict(fileId: string): Required<Pick<Notice, 'message' | 'action'>> | undefined {
  const disk = getFile(fileId)?.disk;
  if (!disk?.conflict) return undefined;
  return disk.conflict === 'deleted'
    ? {
        message: 'This file is no longer on disk. Your edits are still here.',
        action: { label: 'Create it again', run: () => saveInPlace(fileId, disk.path) },
      }
    : {
        message: 'This file changed on disk. Your edits are still here.',
        action: { label: 'Load the disk version, keep mine as a copy', run: () => reloadFromDisk(fileId, true) },
      };
}

export async function saveInPlace(fileId: string, newPath?: string): Promise<boolean> {
  try {
    await writeFile(fileId, newPath);
    return true;
  } catch (error) {
    const isConflict = error instanceof ApiError && error.code === 'conflict';
    if (isConflict) await readDisk({ quietly: true }).catch(() => {});
    const title = `${getFile(fileId)?.name} was not saved`;
    const conflict = isConflict || !newPath ? describeConflict(fileId) : undefined;
    if (conflict) notify({ tone: 'error', title, ...conflict });
    else notifyFailure(title, error);
    return false;
  }
}

/** The paths, by file id, of the new files that a kustomization lists. Under another name they would break its build. */
function listedPaths(): Map<string, string> {
  const { files } = useWorkspace.getState();
  const anchor = files.find(({ disk, name }) => disk?.path.replaceAll('\\', '/').endsWith(`/${name}`));
  const base = anchor?.disk?.path.slice(0, -anchor.name.length);
  const listed = files.filter((file) => isNewInFolder(file, isFolderOpen()) && currentLayout().uses.has(file.name));
  return new Map(base === undefined ? [] : listed.map(({ id, name }) => [id, base + name]));
}

export async function save(fileId: string | undefined): Promise<void> {
  const file = getFile(fileId);
  if (!file) return;
  if (file.disk || isFolderOpen()) reportPendingInput(file.documents);
  const listed = listedPaths();
  if (file.disk || listed.has(file.id)) {
    // A kustomization on disk must not list a file that is only in the page.
    for (const [id, path] of isKustomizationFile(file) ? listed : []) {
      const isBeside = folderOf(getFile(id)?.name ?? '') === folderOf(file.name);
      if (isBeside && !(await saveInPlace(id, path))) return;
    }
    if (await saveInPlace(file.id, listed.get(file.id))) notify({ tone: 'success', title: `Saved ${file.name}` });
  } else if (isFolderOpen()) {
    openDialog({ type: 'save-as', fileIds: [file.id] });
  } else {
    const message = 'Use Download YAML, or start Formwork with a folder (formwork PATH) to save into it.';
    notify({ tone: 'info', title: 'This draft is kept in the browser', message });
  }
}

/** Saves each file that has a place, and then asks where each other new one should go. */
export async function saveAll(): Promise<void> {
  const { files } = useWorkspace.getState();
  const listed = listedPaths();
  let count = 0;
  for (const [id, path] of listed) if (await saveInPlace(id, path)) count++;
  for (const { id } of files.filter(isUnsaved)) if (await saveInPlace(id)) count++;
  if (count > 0) notify({ tone: 'success', title: `Saved ${counted(count, 'file')}` });
  reportPendingInput(files.flatMap(({ documents, live }) => (live ? [] : documents)));
  const fileIds = files
    .filter((file) => isNewInFolder(file, isFolderOpen()) && !listed.has(file.id))
    .map(({ id }) => id);
  if (fileIds.length > 0) openDialog({ type: 'save-as', fileIds });
}

/** One undo step, so Undo brings back the edits that it drops. */
export async function reloadFromDisk(fileId: string, keepCopy = false): Promise<void> {
  try {
    const { files } = await request('GET files');
    const file = getFile(fileId);
    const onDisk = files.find(({ path }) => path === file?.disk?.path);
    if (!file || !onDisk) throw new Error('It is no longer on disk.');
    asOneStep(() => {
      if (keepCopy)
        addFiles([{ name: file.name.replace(/(\.\w+)?$/, '-mine$1'), text: file.parsed.text }], { select: false });
      setFileText(fileId, onDisk.text);
    });
    setFileOrigin(fileId, { disk: originOf(onDisk) });
  } catch (error) {
    notifyFailure('The file was not reloaded', error);
  }
}
