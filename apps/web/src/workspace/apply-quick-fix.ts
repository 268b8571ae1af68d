import { toYaml } from '@formwork/document';
import { type QuickFix, resourceIdAt } from '@formwork/schemas';
import { notify } from '../ui/notices.ts';
import { addDocument, asOneStep, editDocument } from './actions.ts';
import type { WorkspaceFile } from './file.ts';
import { useWorkspace } from './store.ts';
import { revealField } from './view.ts';

function documentOf(resourceId: string): string | undefined {
  return useWorkspace
    .getState()
    .files.flatMap(({ name, documents }) =>
      documents.filter(({ index }) => resourceIdAt(name, index) === resourceId),
    )[0]?.id;
}

/** The files as each fix left them. Its finding shows until the next check, so it can be clicked again. */
const applied = new WeakMap<QuickFix, readonly WorkspaceFile[]>();

/** One undo step. A change to another object than the one with the finding is announced, with the way to it. */
export function applyQuickFix(documentId: string, quickFix: QuickFix): void {
  if (applied.get(quickFix) === useWorkspace.getState().files) return;
  const { title, edits, resourceId, adds } = quickFix;
  const subject = resourceId ? documentOf(resourceId) : documentId;
  if (!subject) {
    notify({ tone: 'error', title: 'That change was not made', message: 'Its object is in no open file.' });
    return;
  }
  const changed = asOneStep(() => {
    if (edits.length > 0 && !editDocument(subject, edits)) return undefined;
    return adds ? addDocument(toYaml(adds), { after: subject, select: false }) : subject;
  });
  if (changed) applied.set(quickFix, useWorkspace.getState().files);
  if (!changed || changed === documentId) return;
  const path = (adds ? undefined : edits[0]?.path) ?? ['metadata', 'name'];
  notify({
    tone: 'success',
    title: `Done: ${title}`,
    action: { label: 'Show it', run: () => revealField(changed, path) },
  });
}
