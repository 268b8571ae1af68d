import { equal, type Value } from '@formwork/document';
import type { BuiltObject } from '@formwork/repository';
import { apiVersionOf, isUnknownKind, type KindDefinition, type LocatedFinding } from '@formwork/schemas';
import { useSession } from '../api/session.ts';
import { loadDefinitionsFor, useCatalog } from '../catalog/definitions.ts';
import { afterPaint } from '../ui/after-paint.ts';
import { UNNOTICED_WAIT_MS } from '../ui/show-progress.ts';
import { isUnsaved, type WorkspaceFile } from '../workspace/file.ts';
import { usePendingInput } from '../workspace/pending-input.ts';
import { useWorkspace } from '../workspace/store.ts';
import { getEngine } from './engine.ts';
import { refreshFindings, setOfflineFindings, useFindingsStore } from './store.ts';
import { useTargets } from './targets.ts';
import type { Answer } from './validation.worker.ts';

let sentTexts = new Map<string, string>();
let sentDefinitions: readonly KindDefinition[] = [];
let received = new Map<string, (readonly LocatedFinding[])[]>();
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
  { targets, objects, valuesSites }: Answer,
  files: readonly WorkspaceFile[],
  picked?: string,
): void {
  const before = useTargets.getState();
  const known = new Map(before.targets.map((target) => [target.id, target]));
  const list = targets.flatMap((target) => (typeof target === 'string' ? (known.get(target) ?? []) : target));
  const documents = new Map(valuesSites.length > 0 ? files.map(({ id, documents }) => [id, documents]) : []);
  const sites = valuesSites.map(({ fileId, index, site }) => [documents.get(fileId)?.[index]?.id ?? '', site] as const);
  if (objects !== null) pickedObjects = objects;
  useTargets.setState({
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

async function validateOnce(): Promise<void> {
  await connectToFolder().catch(() => {});
  const { files, documents } = useWorkspace.getState();
  // The worker's script is not fetched until there is something to check.
  if (files.length === 0 && sentTexts.size === 0) return;
  loadDefinitionsFor([...documents.values()].map((document) => document.value));
  const { loading } = useCatalog.getState();
  // The worker loads the built-in schemas itself, without their help text.
  const fetched = useCatalog.getState().fetched.filter(({ source }) => source !== 'built-in');
  const places = new Map(sentDefinitions.map((definition, place) => [definition, place]));
  const { picked } = useTargets.getState();
  const named = new Set(useSession.getState().session?.paths);
  const pending = getEngine().validate(
    files.map((file) => {
      const { id, name, parsed, live, disk } = file;
      const text = sentTexts.get(id) === parsed.text ? undefined : parsed.text;
      // A name with a folder in it came with a folder that was dropped on the page.
      const found = disk ? !named.has(disk.path) : name.includes('/');
      return { id, name, text, liveText: live?.text, found, unsaved: !disk || isUnsaved(file) };
    }),
    fetched.map((definition) => places.get(definition) ?? definition),
    { picked, kubernetesVersion: kubernetesVersion() },
  );
  sentTexts = new Map(files.map(({ id, parsed }) => [id, parsed.text]));
  sentDefinitions = fetched;
  const answer = await pending;
  takeTargets(answer, files, picked);
  loadDefinitionsFor(answer.renderedKinds.map((key) => ({ apiVersion: apiVersionOf(key), kind: key.kind })));
  received = new Map(
    files.map(({ id }, place) => [
      id,
      (answer.findings[place] ?? []).map((list, index) => reuse(list, received.get(id)?.[index] ?? [])),
    ]),
  );
  const byDocument = new Map<string, readonly LocatedFinding[]>();
  for (const { id, fileId, index } of documents.values()) {
    const all = received.get(fileId)?.[index] ?? [];
    // A kind whose schema is on its way is not unknown.
    const findings = loading.size > 0 ? all.filter((finding) => !isUnknownKind(finding)) : all;
    if (findings.length > 0) byDocument.set(id, findings);
  }
  setOfflineFindings(byDocument);
}

function markChecked(isSlow = false): void {
  const isKnown = useWorkspace.getState().files.every(({ id }) => received.has(id));
  const isBuilt = useTargets.getState().targets.every(({ state }) => state !== 'building');
  const checked = !isSlow && isKnown && isBuilt && useCatalog.getState().loading.size === 0;
  if (checked !== useFindingsStore.getState().checked) useFindingsStore.setState({ checked });
}

/** One request is under way at a time; whatever changed meanwhile goes into the next. */
async function schedule(): Promise<void> {
  stale = true;
  if (useFindingsStore.getState().checked) markChecked();
  if (running) return;
  running = true;
  while (stale) {
    await afterPaint();
    stale = false;
    const patience = setTimeout(() => markChecked(true), UNNOTICED_WAIT_MS);
    await validateOnce().catch((error: Error) => useFindingsStore.setState({ failure: error.message }));
    clearTimeout(patience);
    // What changed meanwhile may be what was waited for.
    if (!stale) markChecked();
  }
  running = false;
}

export function keepValidated(): void {
  useWorkspace.subscribe(schedule);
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
