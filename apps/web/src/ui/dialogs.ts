import type { Answers, Question } from '@formwork/schemas';
import { create } from 'zustand';

export interface Asking {
  readonly title: string;
  readonly about: string;
  readonly questions: readonly Question[];
  readonly submitLabel: string;
  onAnswers(answers: Answers): void;
}

export type Dialog =
  | ({ readonly type: 'questions' } & Asking)
  /** With `after`, the new resource joins that document's file. */
  | { readonly type: 'add-resource'; readonly after?: string }
  | { readonly type: 'add-crds' | 'changes' | 'close-all' | 'find' | 'keys' | 'open-live' | 'templates' }
  | { readonly type: 'search'; readonly documentId: string }
  | { readonly type: 'rename-file'; readonly fileId: string }
  | { readonly type: 'save-as'; readonly fileIds: readonly string[] };

export const useDialog = create<{ dialog?: Dialog }>(() => ({}));

let opener: Element | null = null;

export function openDialog(dialog: Dialog): void {
  if (!useDialog.getState().dialog) opener = document.activeElement;
  // A dialog's code loads late; keys typed meanwhile must not land in the document.
  if (opener instanceof HTMLElement) opener.blur();
  useDialog.setState({ dialog });
}

/** The keyboard goes back to where it was, unless the dialog's work has put it somewhere. */
export function closeDialog(): void {
  useDialog.setState({ dialog: undefined });
  requestAnimationFrame(() => {
    if (document.activeElement === document.body && opener instanceof HTMLElement) opener.focus();
  });
}
