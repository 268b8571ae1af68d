import { create } from 'zustand';
import { type Database, openDatabase } from '../storage/database.ts';
import { isUnsaved, type WorkspaceFile } from '../workspace/file.ts';
import { setFiles, useWorkspace } from '../workspace/store.ts';
import { selectDocument, selectFile, useView } from '../workspace/view.ts';
import { isFromOtherTab, shareWithTabs, tellOtherTabs } from './share-with-tabs.ts';
import { fromStored, toStored } from './stored-form.ts';

const WRITE_DELAY_MS = 250;
const SELECTION_KEY = 'formwork.selection';

interface Drafts {
  readonly restored: boolean;
  /** Ids of the files that hold Secret values which closing the page would lose. */
  readonly holdingSecrets: ReadonlySet<string>;
  /** Why drafts are not being kept. */
  readonly failure?: string;
}

export const useDrafts = create<Drafts>(() => ({ restored: false, holdingSecrets: new Set() }));

const orders = new Map<string, number>();
let written = new Map<string, WorkspaceFile>();
let database: Database | undefined;
let timer: number | undefined;

function fail(error: unknown): void {
  useDrafts.setState({ failure: error instanceof Error ? error.message : 'The browser refused the write.' });
}

function orderOf(id: string, floor: number): number {
  const order = orders.get(id) ?? Math.max(Date.now(), floor + 1);
  orders.set(id, order);
  return order;
}

/** Synchronous up to the commit, so that it still lands when the page is closing. */
function write(): void {
  clearTimeout(timer);
  timer = undefined;
  const { files } = useWorkspace.getState();
  const present = new Map(files.map((file) => [file.id, file]));
  const removed = [...written.keys()].filter((id) => !present.has(id));
  const holdingSecrets = new Set([...useDrafts.getState().holdingSecrets].filter((id) => present.has(id)));
  const transaction = database?.transaction('drafts', 'readwrite');
  const changed: WorkspaceFile[] = [];
  let order = 0;
  for (const file of files) {
    order = orderOf(file.id, order);
    if (written.get(file.id) === file) continue;
    const stored = toStored(file, order);
    const isKeptElsewhere = file.disk ? !isUnsaved(file) : file.live?.text === file.parsed.text;
    if (stored.text === file.parsed.text || isKeptElsewhere) holdingSecrets.delete(file.id);
    else holdingSecrets.add(file.id);
    if (isFromOtherTab(file)) continue;
    changed.push(file);
    transaction?.store.put(stored).catch(fail);
  }
  for (const id of removed) transaction?.store.delete(id).catch(fail);
  transaction?.commit();
  transaction?.done.then(() => useDrafts.setState({ failure: undefined }), fail);
  written = present;
  tellOtherTabs(changed, removed);
  useDrafts.setState({ holdingSecrets });
}

function flush(): void {
  try {
    write();
  } catch (error) {
    fail(error);
  }
  const { fileId, documentId } = useView.getState();
  const index = useWorkspace.getState().documents.get(documentId ?? '')?.index ?? 0;
  sessionStorage.setItem(SELECTION_KEY, JSON.stringify([fileId, index]));
}

async function restore(): Promise<void> {
  database = await openDatabase();
  const stored = (await database.getAll('drafts')).sort((a, b) => a.order - b.order);
  const files = stored.map(fromStored);
  for (const { id, order } of stored) orders.set(id, order);
  written = new Map(files.map((file) => [file.id, file]));
  setFiles([...files, ...useWorkspace.getState().files]);
  const [fileId, index]: [string?, number?] = JSON.parse(sessionStorage.getItem(SELECTION_KEY) ?? '[]');
  const selected = written.get(fileId ?? '');
  if (selected) selectFile(selected.id);
  selectDocument(selected?.documents[index ?? 0]?.id ?? '');
}

/** Restores the workspace, and from then on stores each change and shares it with the page's other tabs. */
export async function keepDrafts(): Promise<void> {
  await restore().catch(fail);
  useDrafts.setState({ restored: true });
  shareWithTabs();
  useWorkspace.subscribe(() => {
    timer ??= window.setTimeout(flush, WRITE_DELAY_MS);
  });
  addEventListener('pagehide', flush);
  addEventListener('blur', flush);
  addEventListener('beforeunload', (event) => {
    flush();
    const { holdingSecrets, failure } = useDrafts.getState();
    if (holdingSecrets.size > 0 || (failure && written.size > 0)) event.preventDefault();
  });
}
