import { getDocument, getFile, useWorkspace } from '../workspace/store.ts';
import { selectDocument, selectFile, useView } from '../workspace/view.ts';

const SELECTION_KEY = 'formwork.selection';

/** Selects what the tab showed before a reload, as soon as that file is open, unless the user has gone on. */
export function keepSelection(): void {
  const [fileId, index = 0]: [string?, number?] = JSON.parse(sessionStorage.getItem(SELECTION_KEY) ?? '[]');
  const stop = useWorkspace.subscribe(() => {
    const file = getFile(fileId);
    if (!file) return;
    stop();
    selectFile(file.id);
    selectDocument(file.documents[index]?.id ?? '');
  });
  for (const type of ['pointerdown', 'keydown']) addEventListener(type, stop, { once: true, capture: true });
  addEventListener('pagehide', () => {
    const view = useView.getState();
    sessionStorage.setItem(SELECTION_KEY, JSON.stringify([view.fileId, getDocument(view.documentId)?.index ?? 0]));
  });
}
