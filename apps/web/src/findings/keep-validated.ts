import { equal, type Value } from '@formwork/document';
import { isUnknownKind, type KindDefinition, type LocatedFinding } from '@formwork/schemas';
import { loadDefinitionsFor, useCatalog } from '../catalog/definitions.ts';
import { afterPaint } from '../ui/after-paint.ts';
import { UNNOTICED_WAIT_MS } from '../ui/show-progress.ts';
import { usePendingInput } from '../workspace/pending-input.ts';
import { useWorkspace } from '../workspace/store.ts';
import { getEngine } from './engine.ts';
import { refreshFindings, setOfflineFindings, useFindingsStore } from './store.ts';

let sentTexts = new Map<string, string>();
let sentDefinitions: readonly KindDefinition[] = [];
let received = new Map<string, (readonly LocatedFinding[])[]>();
let running = false;
let stale = false;

/** Findings that say the same as before keep their identity, so that only the changed ones are drawn again. */
function reuse(list: readonly LocatedFinding[] | null, before: readonly LocatedFinding[]): readonly LocatedFinding[] {
  const same = (finding: LocatedFinding, old: LocatedFinding | undefined): old is LocatedFinding =>
    equal(finding as unknown as Value, old as Value | undefined);
  return list?.map((finding, place) => (same(finding, before[place]) ? before[place] : finding)) ?? before;
}

async function validateOnce(): Promise<void> {
  const { files, documents } = useWorkspace.getState();
  // The worker's script is not fetched until there is something to check.
  if (files.length === 0 && sentTexts.size === 0) return;
  loadDefinitionsFor([...documents.values()].map((document) => document.value));
  const { loading } = useCatalog.getState();
  // The worker loads the built-in schemas itself, without their help text.
  const fetched = useCatalog.getState().fetched.filter(({ source }) => source !== 'built-in');
  const places = new Map(sentDefinitions.map((definition, place) => [definition, place]));
  const answer = getEngine().validate(
    files.map(({ id, name, parsed: { text }, live }) => ({
      id,
      name,
      text: sentTexts.get(id) === text ? undefined : text,
      liveText: live?.text,
    })),
    fetched.map((definition) => places.get(definition) ?? definition),
  );
  sentTexts = new Map(files.map(({ id, parsed }) => [id, parsed.text]));
  sentDefinitions = fetched;
  const byFile = await answer;
  received = new Map(
    files.map(({ id }, place) => [
      id,
      (byFile[place] ?? []).map((list, index) => reuse(list, received.get(id)?.[index] ?? [])),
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
  const checked = !isSlow && isKnown && useCatalog.getState().loading.size === 0;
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
  useCatalog.subscribe(({ fetched, loading }, before) => {
    if (fetched !== before.fetched || loading !== before.loading) schedule();
  });
  usePendingInput.subscribe(refreshFindings);
  schedule();
}
