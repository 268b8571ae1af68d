import { equal, type Value } from '@formwork/document';
import type { BuiltObject } from '@formwork/repository';
import { apiVersionOf, isUnknownKind, type KindDefinition, type LocatedFinding } from '@formwork/schemas';
import { useSession } from '../api/session.ts';
import { loadDefinitionsFor, useCatalog } from '../catalog/definitions.ts';
import { afterPaint } from '../ui/after-paint.ts';
import { UNNOTICED_WAIT_MS } from '../ui/show-progress.ts';
import { isUnsaved, type WorkspaceFile } from '../workspace/file.ts';
import { usePendingInput } from '../workspace/pending-input.ts';
import { isFound } from '../workspace/roles.ts';
import { getFile, useWorkspace } from '../workspace/store.ts';
import { isWithheld } from '../workspace/withheld.ts';
import { getEngine } from './engine.ts';
import { refreshFindings, setOfflineFindings, useFindingsStore } from './store.ts';
import { useTargets } from './targets.ts';
import type { Answer, FileUpdate } from './validation.worker.ts';

/** A check takes longer the more files there are. With more than this, it waits for a pause in the typing. */
const MANY_FILES = 300;
const PAUSE_IN_TYPING_MS = 150;

/** By id, the files as the worker has them. */
let sentFiles = new Map<string, WorkspaceFile>();
let sentOutline: readonly WorkspaceFile[] = [];
const editedIds = new Set<string>();
let editedAt = 0;
let answeredIds = new Set<string>();
let sentDefinitions: readonly KindDefinition[] = [];
/** By the id of each file that has findings, a list a document. */
const received = new Map<string, (readonly LocatedFinding[])[]>();
let running = false;
let stale = false;
let followsFolder = false;
let pickedObjects: readonly BuiltObject[] | undefined;

/** Findings that say the same as before keep their identity, so that only the changed ones are drawn again. */
function reuse(list: readonly LocatedFinding[] | null, before: readonly LocatedFinding[]): readonly LocatedFinding[] {
  const same = (finding: LocatedFinding, old: LocatedFinding | undefined): old is LocatedFinding =>
    equal(finding as unknown as Value, old as Value | undefined);
  return list?.map((finding, place) => (same(finding, before[place]) ? before[place] : finding)) ?? before;
}

/** Without the token the server gives no settings and builds nothing, and the files are checked as they stand. */
async function connectToFolder(): Promise<void> {
  const { session } = useSession.getState();
  if (followsFolder || !session?.hasFiles || !session.authorized) return;
  await (await import('./follow-folder.ts')).followFolder(() => void schedule());
  followsFolder = true;
}

function takeTargets(
  { targets, objects, valuesSites, renderedKinds }: Answer,
  checkedFiles: readonly WorkspaceFile[],
  picked?: string,
): void {
  const before = useTargets.getState();
  const known = new Map(before.targets.map((target) => [target.id, target]));
  const list = targets.flatMap((target) => (typeof target === 'string' ? (known.get(target) ?? []) : target));
  const sites = valuesSites.map(
    ({ fileId, index, site }) => [sentFiles.get(fileId)?.documents[index]?.id ?? '', site] as const,
  );
  if (objects !== null) pickedObjects = objects;
  useTargets.setState({
    checkedFiles,
    renderedKinds,
    targets:
      list.length === known.size && list.every((target, i) => target === before.targets[i]) ? before.targets : list,
    objects: picked === before.picked ? pickedObjects : undefined,
    valuesSites:
      JSON.stringify(sites) === JSON.stringify([...before.valuesSites]) ? before.valuesSites : new Map(sites),
  });
}

function kubernetesVersion(): string | undefined {
  return useSession.getState().session?.kubernetesVersion ?? useCatalog.getState().listings.cluster.kubernetesVersion;
}

/** What the worker lacks: the edited files or, when files or documents have come or gone, all of them in order. */
function takeUpdates(): { files: FileUpdate[]; isWhole: boolean } {
  const { files, outline } = useWorkspace.getState();
  const isWhole = outline !== sentOutline;
  const toSend = isWhole ? files : [...editedIds].flatMap((id) => getFile(id) ?? []);
  loadDefinitionsFor(toSend.flatMap(({ documents }) => documents.map(({ value }) => value)));
  const updates = toSend.map((file) => {
    const { id, name, parsed, live, disk } = file;
    const text = sentFiles.get(id)?.parsed.text === parsed.text ? undefined : parsed.text;
    const savedText =
      disk?.savedText !== undefined && isUnsaved(file) && isWithheld(parsed.text) ? disk.savedText : undefined;
    return { id, name, text, liveText: live?.text, savedText, found: isFound(file), unsaved: !disk || isUnsaved(file) };
  });
  if (isWhole) sentFiles = new Map();
  for (const file of toSend) sentFiles.set(file.id, file);
  sentOutline = outline;
  editedIds.clear();
  return { files: updates, isWhole };
}

function takeFindings({ findings }: Answer, awaitsSchemas: boolean): void {
  for (const [id, lists] of findings) {
    const before = received.get(id);
    const kept = lists.map((list, index) => reuse(list, before?.[index] ?? []));
    if (kept.some(({ length }) => length > 0)) received.set(id, kept);
    else received.delete(id);
  }
  const byDocument = new Map<string, readonly LocatedFinding[]>();
  for (const [fileId, lists] of received) {
    if (!sentFiles.has(fileId)) received.delete(fileId);
    for (const { id, index } of sentFiles.get(fileId)?.documents ?? []) {
      const all = lists[index] ?? [];
      // A kind whose schema is on its way is not unknown.
      const shown = awaitsSchemas ? all.filter((finding) => !isUnknownKind(finding)) : all;
      if (shown.length > 0) byDocument.set(id, shown);
    }
  }
  setOfflineFindings(byDocument);
}

async function validateOnce(hasPaused: boolean): Promise<void> {
  await connectToFolder().catch(() => {});
  // The worker's script is not fetched until there is something to check.
  if (useWorkspace.getState().files.length === 0 && sentFiles.size === 0) return;
  const { files: checkedFiles } = useWorkspace.getState();
  const { files, isWhole } = takeUpdates();
  const { loading } = useCatalog.getState();
  // The worker loads the built-in schemas itself, without their help text.
  const fetched = useCatalog.getState().fetched.filter(({ source }) => source !== 'built-in');
  const places = new Map(sentDefinitions.map((definition, place) => [definition, place]));
  const { picked } = useTargets.getState();
  const pending = getEngine().validate(
    files,
    fetched.map((definition) => places.get(definition) ?? definition),
    { isWhole, hasPaused, picked, kubernetesVersion: kubernetesVersion() },
  );
  sentDefinitions = fetched;
  const answer = await pending;
  answeredIds = isWhole ? new Set(sentFiles.keys()) : answeredIds;
  takeTargets(answer, checkedFiles, picked);
  loadDefinitionsFor(answer.renderedKinds.map((key) => ({ apiVersion: apiVersionOf(key), kind: key.kind })));
  takeFindings(answer, loading.size > 0);
}

function markChecked(isSlow = false): void {
  const isKnown = useWorkspace.getState().files.every(({ id }) => answeredIds.has(id));
  const isBuilt = useTargets.getState().targets.every(({ state }) => state !== 'building');
  const checked = !isSlow && isKnown && isBuilt && useCatalog.getState().loading.size === 0;
  if (checked !== useFindingsStore.getState().checked) useFindingsStore.setState({ checked });
}

async function pauseInTyping(): Promise<void> {
  const left = (): number => editedAt + PAUSE_IN_TYPING_MS - performance.now();
  while (left() > 0) await new Promise((resolve) => setTimeout(resolve, left()));
}

/** One request is under way at a time; whatever changed meanwhile goes into the next. */
async function schedule({ isEdit = false } = {}): Promise<void> {
  stale = true;
  if (!isEdit && useFindingsStore.getState().checked) markChecked();
  if (running) return;
  running = true;
  while (stale) {
    await afterPaint();
    const isLarge = useWorkspace.getState().files.length > MANY_FILES;
    if (isLarge) await pauseInTyping();
    stale = false;
    const patience = setTimeout(() => markChecked(true), UNNOTICED_WAIT_MS);
    await validateOnce(isLarge).catch((error: Error) => useFindingsStore.setState({ failure: error.message }));
    clearTimeout(patience);
    // After a change during the check, the result is out of date and another check follows.
    if (!stale) markChecked();
  }
  running = false;
}

export function keepValidated(): void {
  useWorkspace.subscribe(({ edit }) => {
    if (edit) {
      editedIds.add(edit.after.id);
      editedAt = performance.now();
    }
    schedule({ isEdit: edit !== undefined });
  });
  useCatalog.subscribe(({ fetched, loading, listings }, before) => {
    const isOtherRelease = listings.cluster.kubernetesVersion !== before.listings.cluster.kubernetesVersion;
    if (isOtherRelease || fetched !== before.fetched || loading !== before.loading) schedule();
  });
  useSession.subscribe(({ session }, { session: before }) => {
    if (session?.authorized !== before?.authorized || session?.kubernetesVersion !== before?.kubernetesVersion)
      schedule();
  });
  useTargets.subscribe(({ picked }, before) => picked !== before.picked && schedule());
  usePendingInput.subscribe(refreshFindings);
  schedule();
}
