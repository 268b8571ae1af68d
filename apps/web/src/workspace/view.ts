import type { Path, Position } from '@formwork/document';
import { create } from 'zustand';
import { getDocument, getFile, useWorkspace } from './store.ts';

export const TAB_NAMES = ['form', 'explain', 'graph', 'reference'] as const;
export type Tab = (typeof TAB_NAMES)[number];

/** Asks the form to scroll to a field. Asking twice makes two objects, so the form reacts both times. */
export interface Reveal {
  readonly documentId: string;
  readonly path: Path;
  /** False when the keyboard must stay where it is, as in the editor. */
  readonly focus: boolean;
  /** The object has just been made, so its form opens calm. */
  readonly isNew: boolean;
}

interface View {
  readonly fileId?: string;
  /** Absent while the selected file holds no document. */
  readonly documentId?: string;
  readonly tab: Tab;
  readonly reveal?: Reveal;
  /** The field of the selected document whose lines the editor highlights. */
  readonly focusedPath?: Path;
  /** Where the editor should put its cursor. The editor loads late, and clears this once it has. */
  readonly lineRequest?: Position;
}

export const useView = create<View>(() => ({ tab: 'form' }));

function select(fileId: string | undefined, documentId: string | undefined): void {
  const view = useView.getState();
  if (view.fileId === fileId && view.documentId === documentId) return;
  useView.setState({ fileId, documentId, reveal: undefined, focusedPath: undefined });
}

export function selectDocument(id: string): void {
  const document = getDocument(id);
  if (document) select(document.fileId, id);
}

export function selectFile(id: string | undefined): void {
  select(id, getFile(id)?.documents[0]?.id);
}

export function showTab(tab: Tab): void {
  useView.setState({ tab });
}

export function revealField(documentId: string, path: Path, { focus = true, isNew = false } = {}): void {
  selectDocument(documentId);
  useView.setState({ reveal: { documentId, path, focus, isNew }, ...(focus && { tab: 'form', focusedPath: path }) });
}

/** Puts the editor's cursor at a place in the selected file. */
export function goToLine(lineRequest: Position): void {
  useView.setState({ lineRequest });
}

export function setFocusedPath(focusedPath: Path | undefined): void {
  useView.setState({ focusedPath });
}

/** When the selected document or file goes, selects its neighbour. */
export function keepSomethingSelected(): void {
  useWorkspace.subscribe(({ files, documents }, before) => {
    const { fileId, documentId = '' } = useView.getState();
    if (documents.has(documentId)) return;
    const file = getFile(fileId);
    if (file) {
      const index = before.documents.get(documentId)?.index ?? 0;
      select(file.id, (file.documents[index] ?? file.documents.at(-1))?.id);
    } else {
      const position = before.files.findIndex(({ id }) => id === fileId);
      selectFile((files[Math.max(position, 0)] ?? files.at(-1))?.id);
    }
  });
}
