import {
  applyEdits,
  documentText,
  type Edit,
  type EditResult,
  insertDocument,
  type ParsedFile,
  removeDocument,
  replaceDocument,
  spliceBetween,
} from '@formwork/document';
import { whyUndecryptable } from '@formwork/repository';
import { notify } from '../ui/notices.ts';
import { dropFilledMarks } from './drop-filled-marks.ts';
import { createFile, type FileOrigin, type LiveOrigin, type WorkspaceFile, withParsed, withText } from './file.ts';
import { asOneStep, record } from './history.ts';
import { fileNameFor, unusedName } from './names.ts';
import { getDocument, getFile, replaceFile, setFiles, useWorkspace } from './store.ts';
import { selectDocument, selectFile } from './view.ts';

export { asOneStep };

export interface NewFile extends FileOrigin {
  readonly name: string;
  readonly text: string;
}

function commit(before: WorkspaceFile, after: WorkspaceFile, undoGroup?: string): void {
  if (after.parsed.text === before.parsed.text) return;
  const { start, end, text } = spliceBetween(before.parsed.text, after.parsed.text);
  record(
    [{ type: 'text', fileId: before.id, start, before: before.parsed.text.slice(start, end), after: text }],
    undoGroup,
  );
  replaceFile(after);
}

let toldGroup: string | undefined;

/** Lines change that the user did not touch, so say why, once for each undo step. */
function tellOfPinning(undoGroup: string | undefined): void {
  if (undoGroup !== undefined && undoGroup === toldGroup) return;
  toldGroup = undoGroup;
  notify({
    tone: 'info',
    title: 'This value is shared through an anchor',
    message: 'Its other uses are now written out, and keep the old value. To change them all, undo and edit the YAML.',
  });
}

function unlessUndecryptable(before: ParsedFile, index: number, result: EditResult): EditResult {
  if (!result.ok || result.file.documents.length !== before.documents.length) return result;
  const reason = whyUndecryptable(before.documents[index]?.content.value, result.file.documents[index]?.content.value);
  return reason ? { ok: false, reason } : result;
}

/** Any change of one document's text. Changes in a row with the same `undoGroup` are one undo step. */
export function changeDocument(
  id: string,
  change: (file: ParsedFile, index: number) => EditResult,
  undoGroup?: string,
): boolean {
  const document = getDocument(id);
  const file = getFile(document?.fileId);
  if (!document || !file) return false;
  const result = unlessUndecryptable(file.parsed, document.index, change(file.parsed, document.index));
  if (result.ok) commit(file, withParsed(file, dropFilledMarks(file.parsed, result.file)), undoGroup);
  else notify({ tone: 'error', title: 'That change was not made', message: result.reason });
  if (result.ok && result.pinned) tellOfPinning(undoGroup);
  return result.ok;
}

/** One undo step. If the edit is refused, shows why and returns false. */
export function editDocument(id: string, edits: readonly Edit[]): boolean {
  return changeDocument(id, (file, index) => applyEdits(file, index, edits));
}

export function replaceDocumentText(id: string, yaml: string): boolean {
  return changeDocument(id, (file, index) => replaceDocument(file, index, yaml));
}

/** Text and base are one undo step. With the old text and the new base, an apply would revert what others changed. */
export function refreshDocumentText(id: string, yaml: string, live: LiveOrigin): boolean {
  const file = getFile(getDocument(id)?.fileId);
  return asOneStep(() => {
    if (!file?.live || !replaceDocumentText(id, yaml)) return false;
    if (getFile(file.id) !== file) record([{ type: 'live', fileId: file.id, before: file.live, after: live }]);
    setFileOrigin(file.id, { live });
    return true;
  });
}

export function setFileText(id: string, text: string, undoGroup?: string): void {
  const file = getFile(id);
  if (file) commit(file, withText(file, text), undoGroup);
}

/** The document as YAML that stands alone, comments included. */
export function textOfDocument(id: string): string {
  const document = getDocument(id);
  const file = getFile(document?.fileId);
  return document && file ? documentText(file.parsed, document.index) : '';
}

/** A name that is taken gets a number. */
export function addFiles(newFiles: readonly NewFile[], { select = true } = {}): WorkspaceFile[] {
  const { files } = useWorkspace.getState();
  const taken = new Set(files.map((file) => file.name));
  const added = newFiles.map(({ name, text, ...origin }) => {
    const file = createFile(unusedName(name, taken), text, origin);
    taken.add(file.name);
    return file;
  });
  if (added.length === 0) return added;
  record(added.map((file, i) => ({ type: 'add', fileId: file.id, file, position: files.length + i })));
  setFiles([...files, ...added]);
  if (select) selectFile(added[0]?.id);
  return added;
}

/** Adds a resource after the document `after`, or else in a file of its own, and returns its id. */
export function addDocument(yaml: string, options: { after?: string; select?: boolean } = {}): string | undefined {
  const { after, select = true } = options;
  const neighbour = getDocument(after);
  if (!neighbour) return addFiles([{ name: fileNameFor(yaml), text: yaml }], { select })[0]?.documents[0]?.id;
  if (!changeDocument(neighbour.id, (file, index) => insertDocument(file, index + 1, yaml))) return undefined;
  const id = getFile(neighbour.fileId)?.documents[neighbour.index + 1]?.id;
  if (id && select) selectDocument(id);
  return id;
}

/** Removing a file's last resource closes the file, unless it is on disk, where Save can empty it. */
export function deleteDocument(id: string): void {
  const file = getFile(getDocument(id)?.fileId);
  if (file?.documents.length === 1 && !file.disk) closeFiles([file.id]);
  else changeDocument(id, removeDocument);
}

export function closeFiles(ids: readonly string[]): void {
  const closing = new Set(ids);
  const { files } = useWorkspace.getState();
  const removals = files.flatMap((file, position) =>
    closing.has(file.id) ? [{ type: 'remove' as const, fileId: file.id, file, position }] : [],
  );
  record(removals.reverse());
  setFiles(files.filter((file) => !closing.has(file.id)));
}

export function renameFile(id: string, wanted: string): void {
  const file = getFile(id);
  if (!file || file.name === wanted) return;
  const name = unusedName(wanted, new Set(useWorkspace.getState().files.map((each) => each.name)));
  record([{ type: 'name', fileId: id, before: file.name, after: name }]);
  replaceFile({ ...file, name });
}

/** Records no undo step: Undo cannot take back a save or an apply. */
export function setFileOrigin(id: string, origin: FileOrigin): void {
  const file = getFile(id);
  if (file) replaceFile({ ...file, ...origin });
}

export function closeAllFiles(): void {
  closeFiles(useWorkspace.getState().files.map(({ id }) => id));
}
