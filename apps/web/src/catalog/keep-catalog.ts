import { equal, type Value } from '@formwork/document';
import {
  builtInDefinitions,
  byPrecedence,
  createCatalog,
  definitionsFrom,
  type KindDefinition,
  type KindKey,
  type KindSource,
  kindId,
  outranks,
  type SchemaSource,
} from '@formwork/schemas';
import { notifyFailure } from '../ui/notices.ts';
import type { WorkspaceFile } from '../workspace/file.ts';
import { useWorkspace } from '../workspace/store.ts';
import { EMPTY_LISTING, type Listing, useCatalog } from './definitions.ts';
import { loadFormGuide } from './form-guides.ts';
import { getPacks } from './packs.ts';

export interface PageSource extends Required<SchemaSource> {
  /** Starts to watch for whatever changes its kinds. Without it, the source is listed once. */
  watch?(): void;
  /**
   * For a source that is asked without being listed: all that its answer depends on, or undefined when it has none.
   * It is asked again when this changes.
   */
  questionFor?(key: KindKey): Value | undefined;
}

interface Request {
  /** What it was made for: the source's own question, or else the listing's entry, which is new in each listing. */
  readonly question: unknown;
  answered: boolean;
  failure?: string;
}

let sources: readonly PageSource[] = [];
const requests = new Map<string, Request>();
const latestListing = new Map<KindSource, symbol>();

export function keepCatalogCurrent(given: readonly PageSource[]): void {
  sources = given.toSorted(byPrecedence);
  setDefinitions({});
  useWorkspace.subscribe(({ files, edit }) => {
    if (!edit || [edit.before, edit.after].some((file) => definitionsIn(file).length > 0)) readWorkspace(files);
  });
  useCatalog.subscribe(({ wanted, listings, inWorkspace }, before) => {
    if (wanted !== before.wanted || listings !== before.listings || inWorkspace !== before.inWorkspace) loadWanted();
  });
  for (const source of sources) {
    if (source.watch) source.watch();
    else refreshListing(source.name);
  }
}

/** Asks a source again, as after applying a CRD. A failure keeps its kinds, so that an open form keeps its schema. */
export async function refreshListing(name: KindSource, { forget = false } = {}): Promise<void> {
  const source = sources.find((each) => each.name === name);
  if (!source) return;
  const turn = Symbol();
  latestListing.set(name, turn);
  const before = forget ? EMPTY_LISTING : useCatalog.getState().listings[name];
  setListing(name, { ...before, loading: true });
  const listing = await source.list().then(
    ({ kinds, ...rest }): Listing => ({ ...rest, kinds: new Map(kinds.map((kind) => [kindId(kind), kind])) }),
    (error: Error): Listing => ({
      kinds: before.kinds,
      kubernetesVersion: before.kubernetesVersion,
      failure: error.message,
    }),
  );
  if (latestListing.get(name) === turn) setListing(name, listing);
}

function setListing(name: KindSource, listing: Listing): void {
  useCatalog.setState(({ listings }) => ({ listings: { ...listings, [name]: listing } }));
}

function setDefinitions(change: { inWorkspace?: KindDefinition[]; fetched?: KindDefinition[] }): void {
  const { inWorkspace, fetched } = { ...useCatalog.getState(), ...change };
  const catalog = createCatalog([...inWorkspace, ...builtInDefinitions(getPacks()), ...fetched]);
  useCatalog.setState({ inWorkspace, fetched, catalog });
}

function definitionsIn({ name, documents }: WorkspaceFile): KindDefinition[] {
  return documents.flatMap(({ value }) => definitionsFrom(value, getPacks(), 'workspace', name));
}

function readWorkspace(files: readonly WorkspaceFile[]): void {
  const defining = files.flatMap((file) => {
    const definitions = definitionsIn(file);
    return definitions.length > 0 ? [{ name: file.name, definitions }] : [];
  });
  const inWorkspace = defining.sort((a, b) => (a.name < b.name ? -1 : 1)).flatMap((file) => file.definitions);
  const before = useCatalog.getState().inWorkspace;
  if (inWorkspace.length !== before.length || inWorkspace.some((each, i) => each !== before[i]))
    setDefinitions({ inWorkspace });
}

/** The sources are asked side by side, so that a slow cluster holds back no form. */
export function loadWanted(): void {
  const { wanted, listings, ...before } = useCatalog.getState();
  const loading = new Set<string>();
  const failures = new Map<string, string>();
  for (const [id, key] of wanted) {
    for (const source of sources) {
      const listing = source.questionFor ? undefined : listings[source.name];
      const question = listing ? listing.kinds.get(id) : source.questionFor?.(key);
      const requestId = `${source.name} ${id}`;
      if (!question && requests.delete(requestId)) keep(source.name, id, undefined);
      if (outranks(useCatalog.getState().catalog.get(key), source.name)) continue;
      // Another host learns of a kind only once no other source can have it.
      if (source.name === 'remote' && loading.has(id)) continue;
      const asked = requests.get(requestId)?.question;
      if (question && !(listing ? asked === question : equal(asked as Value, question as Value)))
        load(source, key, question);
      const { answered, failure } = requests.get(requestId) ?? {};
      if (listing?.loading || answered === false) loading.add(id);
      if (failure) failures.set(id, failure);
    }
  }
  if (!equal([...loading], [...before.loading])) useCatalog.setState({ loading });
  if (!equal([...failures], [...before.failures])) useCatalog.setState({ failures });
}

export function retryFailures(): void {
  for (const [requestId, { failure }] of requests) if (failure) requests.delete(requestId);
  loadWanted();
}

async function load(source: PageSource, key: KindKey, question: unknown): Promise<void> {
  const id = kindId(key);
  const requestId = `${source.name} ${id}`;
  const request: Request = { question, answered: false };
  requests.set(requestId, request);
  const arriving = Promise.all([source.load([key]), loadFormGuide(key)]).then(([definitions]) => definitions);
  const found = await arriving.catch((error: Error) => {
    // A location is asked on the off chance, so its failure is shown only where a schema is missed.
    if (source.questionFor) request.failure = error.message;
    else notifyFailure(`The schema of ${key.kind} did not load`, error);
  });
  request.answered = true;
  const definition = found?.find((each) => kindId(each) === id);
  if (found && requests.get(requestId) === request) keep(source.name, id, definition);
  loadWanted();
}

function keep(name: KindSource, id: string, definition: KindDefinition | undefined): void {
  const { fetched, catalog } = useCatalog.getState();
  const old = fetched.find((each) => each.source === name && kindId(each) === id);
  // Keeping an equal definition keeps the form's and the worker's caches.
  const isAtHand = definition && catalog.get(definition) === definition;
  if (isAtHand || equal(old as Value | undefined, definition as Value | undefined)) return;
  setDefinitions({ fetched: [...fetched.filter((each) => each !== old), ...(definition ? [definition] : [])] });
}
