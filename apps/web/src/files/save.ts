import { ApiError, request } from '../api/request.ts';
import { refuseIncomplete } from '../export/refuse-incomplete.ts';
import { openDialog } from '../ui/dialogs.ts';
import { notify, notifyFailure } from '../ui/notices.ts';
import { addFiles, asOneStep, renameFile, setFileOrigin, setFileText } from '../workspace/actions.ts';
import { isUnsaved, type WorkspaceFile } from '../workspace/file.ts';
import { getFile, useWorkspace } from '../workspace/store.ts';
import { originOf, useDiskRoots } from './open-from-disk.ts';

/** Writes a file's text to a path, and makes that its place on disk. Throws what the server refuses. */
export async function writeFile(file: WorkspaceFile, path: string, version: string | null): Promise<void> {
  refuseIncomplete(file, file.documents);
  const { text } = file.parsed;
  const saved = await request('PUT files', {
    body: { path, text, version },
  });
  setFileOrigin(file.id, { disk: { path: saved.path, version: saved.version, savedText: text } });
  if (version === null) renameFile(file.id, saved.name);
}

async function saveInPlace(file: WorkspaceFile): Promise<boolean> {
  try {
    if (file.disk) await writeFile(file, file.disk.path, file.disk.version);
    return true;
  } catch (error) {
    const title = `${file.name} was not saved`;
    if (error instanceof ApiError && error.code === 'conflict') {
      const message = 'It changed on disk after you opened it. Your edits are still here.';
      notify({
        tone: 'error',
        title,
        message,
        action: { label: 'Load the disk version, keep mine as a copy', run: () => reloadFromDisk(file.id, true) },
      });
    } else notifyFailure(title, error);
    return false;
  }
}

export async function save(fileId: string | undefined): Promise<void> {
  const file = getFile(fileId);
  if (!file) return;
  if (file.disk) {
    if (!isUnsaved(file) || (await saveInPlace(file))) notify({ tone: 'success', title: `Saved ${file.name}` });
  } else if (useDiskRoots.getState().roots.length > 0) {
    openDialog({ type: 'save-as', fileId: file.id });
  } else {
    const message = 'Use Download YAML, or start Formwork with a folder (formwork PATH) to save into it.';
    notify({ tone: 'info', title: 'This draft is kept in the browser', message });
  }
}

export async function saveAll(): Promise<void> {
  let count = 0;
  for (const file of useWorkspace.getState().files.filter(isUnsaved)) if (await saveInPlace(file)) count++;
  if (count > 0) notify({ tone: 'success', title: `Saved ${count} ${count === 1 ? 'file' : 'files'}` });
}

/** One undo step, so the edits that it drops can be had back. */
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
