import { useSession } from '../api/session.ts';
import { requestRun } from '../cluster/run/store.ts';
import { save } from '../files/save.ts';
import { openDialog, useDialog } from '../ui/dialogs.ts';
import { KEYS, type Keys } from '../ui/keys.ts';
import { notify } from '../ui/notices.ts';
import { redo, undo } from '../workspace/history.ts';
import { useWorkspace } from '../workspace/store.ts';
import { useView } from '../workspace/view.ts';

/** Text here is no part of the workspace, so the browser's own undo serves it. */
const OWN_UNDO = '[role="dialog"]:not([data-edits-workspace]), .find-widget, [data-own-undo]';
const OWN_ENTER = '[aria-modal="true"], .find-widget';
const TEXT_INPUT =
  'input:not([type="radio"], [type="checkbox"]), textarea, select, .monaco-editor, [aria-modal="true"]';

interface Shortcut {
  readonly title: string;
  readonly keys: readonly Keys[];
  /** Where the keys keep their usual meaning. */
  readonly except?: string;
  /** Whether holding the keys down does it again. */
  readonly repeats?: true;
  run(): void;
}

export function searchFields(): void {
  const { documentId } = useView.getState();
  openDialog(documentId ? { type: 'search', documentId } : { type: 'add-resource' });
}

function runOnCluster(mode: 'preview' | 'apply'): void {
  if (useDialog.getState().dialog || useWorkspace.getState().documents.size === 0) return;
  if (useSession.getState().destination) requestRun(mode);
  else notify({ tone: 'info', title: 'No cluster is connected', message: `Connect to one to ${mode} your changes.` });
}

/** The keys that work anywhere on the page. */
export const SHORTCUTS: readonly Shortcut[] = [
  { title: 'Find a resource, a file or text', keys: [KEYS.find], run: () => openDialog({ type: 'find' }) },
  { title: "Search the kind's fields", keys: [KEYS.searchFields], run: searchFields },
  { title: 'Undo', keys: [KEYS.undo], except: OWN_UNDO, repeats: true, run: undo },
  { title: 'Redo', keys: [KEYS.redo, 'Mod Y'], except: OWN_UNDO, repeats: true, run: redo },
  { title: 'Save the file', keys: ['Mod S'], run: () => save(useView.getState().fileId) },
  { title: 'Preview changes', keys: [KEYS.preview], except: OWN_ENTER, run: () => runOnCluster('preview') },
  { title: 'Apply', keys: [KEYS.apply], except: OWN_ENTER, run: () => runOnCluster('apply') },
  { title: 'List the keys', keys: ['?'], except: TEXT_INPUT, run: () => openDialog({ type: 'keys' }) },
];

/** Shift is part of a sign such as `?` on some keyboards only, so it counts for letters and named keys alone. */
function keysOf({ key = '', ctrlKey, metaKey, altKey, shiftKey }: KeyboardEvent): Keys {
  const held = [(ctrlKey || metaKey) && 'Mod', altKey && 'Alt', shiftKey && /^[a-z]/i.test(key) && 'Shift'];
  return [...held, key.length === 1 ? key.toUpperCase() : key].filter(Boolean).join(' ');
}

/** Caught on the way down, so that neither Monaco nor an input runs its own undo. */
export function bindShortcuts(): void {
  const onKeyDown = (event: KeyboardEvent): void => {
    const pressed = keysOf(event);
    const shortcut = SHORTCUTS.find(({ keys }) => keys.includes(pressed));
    if (!shortcut || (shortcut.except && event.target instanceof Element && event.target.closest(shortcut.except)))
      return;
    event.preventDefault();
    event.stopPropagation();
    if (shortcut.repeats || !event.repeat) shortcut.run();
  };
  addEventListener('keydown', onKeyDown, { capture: true });
}
