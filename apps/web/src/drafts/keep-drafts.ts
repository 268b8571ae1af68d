import type { Catalog } from '@formwork/schemas';
import { guideFor, marksSecrets } from '@formwork/schemas/fields';
import { create } from 'zustand';
import { useSession } from '../api/session.ts';
import { DESTINATION_KEY } from '../api/token.ts';
import { useCatalog } from '../catalog/definitions.ts';
import { getPacks } from '../catalog/packs.ts';
import { type Database, NO_PROJECT, openDatabase } from '../storage/database.ts';
import { isDraft, isKeptElsewhere, type WorkspaceDocument, type WorkspaceFile } from '../workspace/file.ts';
import { getFile, setFiles, useWorkspace } from '../workspace/store.ts';
import { losesValues } from '../workspace/withheld.ts';
import { firstProject, type Project, projectAfter } from './project.ts';
import { isFromOtherTab, shareWithTabs, tellOtherTabs, timeEdits } from './share-with-tabs.ts';
import { type Filing, fromStored, readDrafts, toStored } from './stored-form.ts';

const WRITE_DELAY_MS = 250;

interface Drafts {
  /** The key of the project that the workspace belongs to. Absent until its drafts are restored. */
  readonly project?: string;
  /** Ids of the files that hold Secret values which closing the page would lose. */
  readonly holdingSecrets: ReadonlySet<string>;
  /** Why drafts are not being kept. */
  readonly failure?: string;
}

export const useDrafts = create<Drafts>(() => ({ holdingSecrets: new Set() }));

/** By id, each draft as it was last stored. `stale` ones are stored again with the next change. */
const kept = new Map<string, Filing & { readonly file: WorkspaceFile; stale?: boolean }>();
let database: Database | undefined;
let timer: number | undefined;

function fail(error: unknown): void {
  for (const draft of kept.values()) draft.stale = true;
  useDrafts.setState({ failure: error instanceof Error ? error.message : 'The browser refused the write.' });
}

/** Synchronous up to the commit, so that it still lands when the page is closing. */
function write(project: string): void {
  const drafts = new Map(useWorkspace.getState().files.flatMap((file) => (isDraft(file) ? [[file.id, file]] : [])));
  const holdingSecrets = new Set([...useDrafts.getState().holdingSecrets].filter((id) => drafts.has(id)));
  const transaction = database?.transaction('drafts', 'readwrite');
  const changed: WorkspaceFile[] = [];
  const closed: string[] = [];
  let order = 0;
  for (const file of drafts.values()) {
    const before = kept.get(file.id);
    order = before?.order ?? Math.max(Date.now(), order + 1);
    if (before?.file === file && !before.stale) continue;
    const filing = { project: before?.project ?? project, order };
    const stored = toStored(file, filing);
    kept.set(file.id, { ...filing, file });
    if (isKeptElsewhere(file) || !losesValues(file.parsed.text, stored.text)) holdingSecrets.delete(file.id);
    else holdingSecrets.add(file.id);
    if (isFromOtherTab(file)) continue;
    if (before?.file !== file) changed.push(file);
    transaction?.store.put(stored).catch(fail);
  }
  for (const [id, filing] of kept) {
    if (drafts.has(id)) continue;
    kept.delete(id);
    transaction?.store.delete([filing.project, id]).catch(fail);
    const saved = getFile(id);
    if (!saved) closed.push(id);
    else if (!isFromOtherTab(saved)) changed.push(saved);
  }
  transaction?.commit();
  transaction?.done.then(() => useDrafts.setState({ failure: undefined }), fail);
  tellOtherTabs(changed, closed);
  useDrafts.setState({ holdingSecrets });
}

function flush(): void {
  clearTimeout(timer);
  timer = undefined;
  const { project } = useDrafts.getState();
  try {
    if (project !== undefined) write(project);
  } catch (error) {
    fail(error);
  }
}

function flushSoon(): void {
  timer ??= window.setTimeout(flush, WRITE_DELAY_MS);
}

/** A schema tells which fields are strays, and beside a secret field a stray is withheld too. */
function storeAgainWith(catalog: Catalog, before: Catalog): void {
  const isAffected = ({ identity }: WorkspaceDocument): boolean => {
    const guide = identity && guideFor(getPacks(), identity);
    return !!guide && marksSecrets(guide) && catalog.get(identity) !== before.get(identity);
  };
  for (const draft of kept.values()) draft.stale ||= draft.file.documents.some(isAffected);
  flushSoon();
}

/** Adds a project's drafts to the workspace. What is open already joins that project. */
async function restore(project: Project): Promise<void> {
  database = await openDatabase();
  const stored = await readDrafts(database, project);
  const restored = stored.flatMap((draft) => {
    const open = getFile(draft.id);
    const file = open ?? fromStored(draft);
    kept.set(draft.id, { project: draft.project, order: draft.order, file, stale: draft.isTaken });
    return open ? [] : file;
  });
  setFiles([...restored, ...useWorkspace.getState().files]);
}

async function enter(project: Project): Promise<void> {
  useDrafts.setState({ project: undefined });
  await restore(project).catch(fail);
  shareWithTabs(project.key);
  useDrafts.setState({ project: project.key });
  followSession();
}

function warnOfLoss(event: BeforeUnloadEvent): void {
  flush();
  const { holdingSecrets, failure } = useDrafts.getState();
  if (holdingSecrets.size > 0 || (failure && kept.size > 0)) event.preventDefault();
}

/** Leaving a project loads the page anew, which is the one sure way to leave nothing of it in memory. */
function followSession(): void {
  const { session } = useSession.getState();
  const { project } = useDrafts.getState();
  const next = project === undefined ? undefined : projectAfter(project, session);
  if (!next) return;
  flush();
  if (project === NO_PROJECT) return void enter(next);
  if (session?.mode === 'shared') {
    // With nothing left to warn of, the next user gets no choice to stay on the page.
    useDrafts.setState({ project: undefined, holdingSecrets: new Set(), failure: undefined });
    setFiles([]);
    sessionStorage.removeItem(DESTINATION_KEY);
  }
  setTimeout(() => location.reload());
}

/** Restores the project's drafts, and from then on stores each change and shares it with the page's other tabs. */
export async function keepDrafts(): Promise<void> {
  await enter(await firstProject());
  timeEdits();
  useSession.subscribe(({ session }, before) => session !== before.session && followSession());
  useWorkspace.subscribe(flushSoon);
  useCatalog.subscribe(({ catalog }, before) => catalog !== before.catalog && storeAgainWith(catalog, before.catalog));
  flushSoon();
  addEventListener('pagehide', flush);
  addEventListener('blur', flush);
  addEventListener('beforeunload', warnOfLoss);
}
