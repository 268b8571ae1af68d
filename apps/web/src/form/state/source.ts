import { type EditResult, type ParsedFile, parseFile, type Value } from '@formwork/document';
import { changeDocument } from '../../workspace/actions.ts';
import { getPendingInput, type PendingInput, setPendingInput, usePendingInput } from '../../workspace/pending-input.ts';
import { getDocument, getFile, useWorkspace } from '../../workspace/store.ts';

/** The text that a form shows and edits. */
export interface Source {
  /** Absent for a scratch value. */
  readonly documentId?: string;
  subscribe(listener: () => void): () => void;
  file(): ParsedFile | undefined;
  value(): Value | undefined;
  /** Changes in a row with the same `undoGroup` are one undo step. */
  change(change: (file: ParsedFile, index: number) => EditResult, undoGroup?: string): boolean;
  pending(): readonly PendingInput[];
  setPending(inputs: readonly PendingInput[]): void;
}

export function documentSource(documentId: string): Source {
  return {
    documentId,
    subscribe(listener) {
      const subscriptions = [useWorkspace.subscribe(listener), usePendingInput.subscribe(listener)];
      return () => {
        for (const unsubscribe of subscriptions) unsubscribe();
      };
    },
    file: () => getFile(getDocument(documentId)?.fileId)?.parsed,
    value: () => getDocument(documentId)?.value,
    change: (change, undoGroup) => changeDocument(documentId, change, undoGroup && `${documentId}:${undoGroup}`),
    pending: () => getPendingInput(documentId),
    setPending: (inputs) => setPendingInput(documentId, inputs),
  };
}

export function scratchSource(yaml: string): Source {
  let file = parseFile(yaml);
  let pending: readonly PendingInput[] = [];
  const listeners = new Set<() => void>();
  return {
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    file: () => file,
    value: () => file.documents[0]?.content.value,
    change(change) {
      const result = change(file, 0);
      if (result.ok) file = result.file;
      for (const listener of listeners) listener();
      return result.ok;
    },
    pending: () => pending,
    setPending(inputs) {
      pending = inputs;
      for (const listener of listeners) listener();
    },
  };
}
