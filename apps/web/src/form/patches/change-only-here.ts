import type { Path } from '@formwork/document';
import { changeInTarget } from '@formwork/repository/patches';
import { documentOfSource } from '../../findings/built-objects.ts';
import { pickedTarget, useTargets } from '../../findings/targets.ts';
import { notify } from '../../ui/notices.ts';
import { addFiles, asOneStep, editDocument } from '../../workspace/actions.ts';
import { currentLayout } from '../../workspace/roles.ts';
import { getDocument, getFile, useWorkspace } from '../../workspace/store.ts';
import { revealField } from '../../workspace/view.ts';
import { revealOverride } from './reveal-override.ts';

function refuse(message: string): void {
  notify({ tone: 'error', title: 'No patch was written', message });
}

/** Gives the picked target its own value of a field, as one undo step, and goes there. */
export function changeOnlyInTarget(documentId: string, path: Path): void {
  const { targets, objects, checkedFiles } = useTargets.getState();
  const [target, document] = [pickedTarget(), getDocument(documentId)];
  if (!target || !document) return;
  const plan =
    objects && checkedFiles === useWorkspace.getState().files
      ? changeInTarget({
          target,
          targets,
          objects,
          layout: currentLayout(),
          field: { file: getFile(document.fileId)?.name ?? '', index: document.index, path },
        })
      : `${target.name} is still being built. Try again in a moment.`;
  if (typeof plan === 'string') {
    refuse(plan);
    return;
  }
  const { newFile, change, field } = plan;
  const isWritten = asOneStep(() => {
    if (!editDocument(documentOfSource(change)?.id ?? '', change.edits)) return false;
    if (newFile) addFiles([newFile], { select: false });
    return true;
  });
  const patch = isWritten && documentOfSource(field);
  if (patch && plan.inline) revealOverride(plan.inline);
  else if (patch) revealField(patch.id, field.path);
}
