import { formatPath, type Path, type Value, valueAt } from '@formwork/document';
import { create } from 'zustand';
import { notify } from '../ui/notices.ts';
import { isKeptElsewhere, type WorkspaceDocument, type WorkspaceFile } from './file.ts';
import { getDocument, titleOf, useWorkspace } from './store.ts';
import { revealField } from './view.ts';

/** Text typed into the form that cannot be written to the document yet. It may be a Secret value, so it is never stored. */
export interface PendingInput {
  readonly path: Path;
  /** Which input holds it: the field's value, its key in a map, or the key of an entry to add to it. */
  readonly input: 'value' | 'key' | 'new-key';
  readonly text: string;
  readonly message: string;
  /** False once the field has been changed in some other way, which then wins. */
  appliesTo(value: Value | undefined): boolean;
}

const NONE: readonly PendingInput[] = [];

export const usePendingInput = create<{ byDocument: ReadonlyMap<string, readonly PendingInput[]> }>(() => ({
  byDocument: new Map(),
}));

export function getPendingInput(documentId: string): readonly PendingInput[] {
  return usePendingInput.getState().byDocument.get(documentId) ?? NONE;
}

export function setPendingInput(documentId: string, inputs: readonly PendingInput[]): void {
  const byDocument = new Map(usePendingInput.getState().byDocument);
  if (inputs.length > 0) byDocument.set(documentId, inputs);
  else if (!byDocument.delete(documentId)) return;
  usePendingInput.setState({ byDocument });
}

/** Whether closing the file would lose its text, or input that is not in its text yet. */
export function hasUnsavedWork(file: WorkspaceFile): boolean {
  return !isKeptElsewhere(file) || file.documents.some(({ id }) => getPendingInput(id).length > 0);
}

/** Save and the exports take the YAML as it stands, so they say what is on screen and not in it. */
export function reportPendingInput(documents: readonly WorkspaceDocument[]): void {
  const [first, ...others] = documents.flatMap((document) =>
    getPendingInput(document.id).map(({ path }) => ({ document, path })),
  );
  if (!first) return;
  const field = `${formatPath(first.path) || 'the other fields'} of ${titleOf(first.document)}`;
  const more = others.length > 0 ? `, and in ${others.length} more,` : '';
  notify({
    tone: 'error',
    title: 'Some input was left out',
    message: `What you typed in ${field}${more} is not valid yet, so the YAML does not have it.`,
    action: { label: 'Go to field', run: () => revealField(first.document.id, first.path) },
  });
}

function dropOutdated(): void {
  for (const [id, inputs] of usePendingInput.getState().byDocument) {
    const document = getDocument(id);
    const outdated = inputs.filter(({ path, appliesTo }) => !document || !appliesTo(valueAt(document.value, path)));
    if (outdated.length === 0) continue;
    setPendingInput(
      id,
      inputs.filter((input) => !outdated.includes(input)),
    );
    if (!document) continue;
    const fields = outdated.map(({ path }) => formatPath(path) || 'the other fields').join(', ');
    notify({ tone: 'info', title: 'Unwritten input was replaced', message: `The YAML has changed at ${fields}.` });
  }
}

export function watchPendingInput(): void {
  // The form moves its pending input right after the edit that moves an item, so look only then.
  useWorkspace.subscribe(() => queueMicrotask(dropOutdated));
}

export function warnOfPendingInput(): void {
  addEventListener('beforeunload', (event) => {
    if (usePendingInput.getState().byDocument.size > 0) event.preventDefault();
  });
}
