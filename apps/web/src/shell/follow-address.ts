import { useSession } from '../api/session.ts';
import { notify } from '../ui/notices.ts';
import { currentAddress, showAddress } from '../workspace/address.ts';
import { useDisk } from '../workspace/disk.ts';
import { getDocument, getFile, useWorkspace } from '../workspace/store.ts';
import { useView } from '../workspace/view.ts';

/** Browsers limit how often a page may change its URL, and typing a name would. */
const TYPING_PAUSE_MS = 400;

/** An address whose file is not open yet. It is dropped when the user goes on. */
let awaited: URLSearchParams | undefined;
let isShowing = false;
let due: 'push' | 'replace' | undefined;

function write(): void {
  const address = currentAddress();
  if (!awaited && address !== location.hash.slice(1))
    history[due === 'push' ? 'pushState' : 'replaceState'](null, '', address ? `#${address}` : location.pathname);
  due = undefined;
}

/** One action may change the file, the resource and the tab, and is still one step for Back. */
function writeSoon(how: 'push' | 'replace'): void {
  if (!due) queueMicrotask(write);
  if (due !== 'push') due = how;
}

function showAwaited(): void {
  isShowing = true;
  if (awaited && showAddress(awaited)) awaited = undefined;
  isShowing = false;
  writeSoon('replace');
}

function read(): void {
  const address = new URLSearchParams(location.hash.slice(1));
  awaited = address.has('file') ? address : undefined;
  // A launch link may lead to another folder, so the old selection is not written over it.
  if (awaited) showAwaited();
}

function tellIfMissing(): void {
  const { session } = useSession.getState();
  // Without the token the files may yet arrive, and the page says how to get it.
  if (!awaited || !useDisk.getState().isRead || (session?.mode !== 'shared' && !session?.authorized)) return;
  notify({ tone: 'info', title: 'The link names a file that is not open', message: awaited.get('file') ?? '' });
  awaited = undefined;
  writeSoon('replace');
}

/** Keeps the selection and the URL in step, so that Back, a reload and a pasted link lead to a resource. */
export function followAddress(): void {
  let pause: number | undefined;
  read();
  addEventListener('hashchange', () => {
    clearTimeout(pause);
    read();
    tellIfMissing();
  });
  useDisk.subscribe(({ isRead }, before) => isRead !== before.isRead && tellIfMissing());
  useWorkspace.subscribe(({ edit }) => {
    clearTimeout(pause);
    if (edit) pause = window.setTimeout(writeSoon, TYPING_PAUSE_MS, 'replace');
    else showAwaited();
  });
  useView.subscribe(({ fileId, documentId, tab }, before) => {
    if (isShowing || (fileId === before.fileId && documentId === before.documentId && tab === before.tab)) return;
    // A selection that was removed gets no history entry, since Back could not show it.
    const canReturn = before.documentId ? getDocument(before.documentId) : getFile(before.fileId);
    writeSoon(canReturn ? 'push' : 'replace');
  });
  const goOn = (): void => {
    if (useView.getState().fileId) awaited = undefined;
  };
  for (const type of ['pointerdown', 'keydown']) addEventListener(type, goOn, { capture: true });
}
