import { create } from 'zustand';
import { notify } from '../../ui/notices.ts';
import { replaceDocumentText } from '../../workspace/actions.ts';
import { selectDocument } from '../../workspace/view.ts';
import { showPanel } from './store.ts';

interface Replaced {
  readonly context: string;
  readonly yaml: string;
}

/** By document, what its last apply replaced. It may hold Secret values, so it lives in memory only. */
export const useReplaced = create<ReadonlyMap<string, Replaced>>(() => new Map());

export function keepReplaced(documentId: string, context: string, yaml: string): void {
  useReplaced.setState((versions) => new Map(versions).set(documentId, { context, yaml }), true);
}

export function restoreReplaced(documentId: string): void {
  const replaced = useReplaced.getState().get(documentId);
  if (!replaced || !replaceDocumentText(documentId, replaced.yaml)) return;
  selectDocument(documentId);
  showPanel(false);
  notify({
    tone: 'info',
    title: 'The replaced version is in the editor',
    message: `Nothing changes in ${replaced.context} until you apply it.`,
  });
}
