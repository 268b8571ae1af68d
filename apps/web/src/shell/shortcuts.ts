import { save } from '../files/save.ts';
import { openDialog } from '../ui/dialogs.ts';
import { redo, undo } from '../workspace/history.ts';
import { useView } from '../workspace/view.ts';

/** Text here is no part of the workspace, so the browser's own undo serves it. */
const OWN_UNDO = '[role="dialog"]:not([data-edits-workspace]), .find-widget, [data-own-undo]';

export function searchFields(): void {
  const { documentId } = useView.getState();
  openDialog(documentId ? { type: 'search', documentId } : { type: 'add-resource' });
}

function actionFor({ key, shiftKey, target }: KeyboardEvent): (() => void) | undefined {
  const hasOwnUndo = target instanceof Element && target.closest(OWN_UNDO);
  switch (key.toLowerCase()) {
    case 'z':
      return hasOwnUndo ? undefined : shiftKey ? redo : undo;
    case 'y':
      return hasOwnUndo ? undefined : redo;
    case 's':
      return () => save(useView.getState().fileId);
    case 'k':
      return shiftKey ? undefined : searchFields;
    case 'p':
      return shiftKey ? undefined : () => openDialog({ type: 'find' });
    default:
      return undefined;
  }
}

/** Caught on the way down, so that neither Monaco nor an input runs its own undo. */
export function bindShortcuts(): void {
  const onKeyDown = (event: KeyboardEvent): void => {
    const action = (event.ctrlKey || event.metaKey) && !event.altKey && actionFor(event);
    if (!action) return;
    event.preventDefault();
    event.stopPropagation();
    action();
  };
  addEventListener('keydown', onKeyDown, { capture: true });
}
