import { insertDocument } from '@formwork/document';
import { addDocument, closeFiles, deleteDocument, setFileText, textOfDocument } from './actions.ts';
import type { WorkspaceFile } from './file.ts';
import { record } from './history.ts';
import { unusedName } from './names.ts';
import { getDocument, getFile, setFiles, titleOf, useWorkspace } from './store.ts';
import { selectDocument, selectFile } from './view.ts';

/** Takes back one removal and keeps what was edited since. It does nothing if the removal is already undone. */
type Restore = () => void;

function restorerOf(closed: WorkspaceFile): Restore {
  const position = useWorkspace.getState().files.indexOf(closed);
  return () => {
    const { files } = useWorkspace.getState();
    if (files.some(({ id, disk }) => id === closed.id || (disk && disk.path === closed.disk?.path))) return;
    const file = { ...closed, name: unusedName(closed.name, new Set(files.map(({ name }) => name))) };
    record([{ type: 'add', fileId: file.id, file, position }]);
    setFiles(files.toSpliced(position, 0, file));
    selectFile(file.id);
  };
}

export function closeRestorably(fileId: string): Restore {
  const file = getFile(fileId);
  const restore = file ? restorerOf(file) : () => {};
  closeFiles([fileId]);
  return restore;
}

export function removeRestorably(documentId: string): Restore {
  const document = getDocument(documentId);
  const before = getFile(document?.fileId);
  if (!document || !before) return () => {};
  const yaml = textOfDocument(documentId);
  const restoreFile = restorerOf(before);
  deleteDocument(documentId);
  const after = getFile(before.id);
  if (!after) return restoreFile;

  const namesakesIn = ({ documents }: WorkspaceFile): number =>
    documents.filter((each) => titleOf(each) === titleOf(document)).length;
  return () => {
    const file = getFile(before.id);
    if (file && namesakesIn(file) >= namesakesIn(before)) return;
    const index = Math.min(document.index, file?.documents.length ?? 0);
    const inserted = file && insertDocument(file.parsed, index, yaml);
    if (file?.parsed.text === after.parsed.text) setFileText(before.id, before.parsed.text);
    else if (inserted?.ok) setFileText(before.id, inserted.file.text);
    else return void addDocument(yaml);
    selectDocument(getFile(before.id)?.documents[index]?.id ?? '');
  };
}
