import { equal, isList, isMap, type Value } from '@formwork/document';
import { packs } from '@formwork/packs';
import {
  apiVersionOf,
  builtInDefinitions,
  type Catalog,
  createCatalog,
  definitionsFrom,
  identify,
  type KindDefinition,
  type KindKey,
  type KindSummary,
  kindId,
} from '@formwork/schemas';
import { useEffect } from 'react';
import { create } from 'zustand';
import { request } from '../api/request.ts';
import { useSession } from '../api/session.ts';
import { notifyFailure } from '../ui/notices.ts';
import { useWorkspace } from '../workspace/store.ts';
import { readAddedDefinition } from './added-crds.ts';
import { FETCHED_SOURCES, type FetchedSource, useListings } from './listings.ts';

interface CatalogState {
  readonly catalog: Catalog;
  readonly inWorkspace: readonly KindDefinition[];
  /** Those of `--crds`, the cluster and the added CRDs that have been needed so far. */
  readonly fetched: readonly KindDefinition[];
  /** Ids of the kinds whose schema may still arrive. */
  readonly loading: ReadonlySet<string>;
}

const builtIn = builtInDefinitions(packs);
export const builtInOrder: ReadonlyMap<string, number> = new Map(builtIn.map((kind, place) => [kindId(kind), place]));

export const useCatalog = create<CatalogState>(() => ({
  catalog: createCatalog(builtIn),
  inWorkspace: [],
  fetched: [],
  loading: new Set(),
}));

function update(change: Partial<Pick<CatalogState, 'inWorkspace' | 'fetched'>>): void {
  const { inWorkspace, fetched } = { ...useCatalog.getState(), ...change };
  useCatalog.setState({ inWorkspace, fetched, catalog: createCatalog([...inWorkspace, ...fetched, ...builtIn]) });
}

const useWanted = create<{ ids: ReadonlySet<string> }>(() => ({ ids: new Set() }));
const started = new WeakSet<KindSummary>();
const underWay = new Set<KindSummary>();

function fetchDefinition(source: FetchedSource, summary: KindSummary): Promise<KindDefinition | undefined> {
  const query = { apiVersion: apiVersionOf(summary), kind: summary.kind };
  if (source === 'added') return readAddedDefinition(summary, summary.origin);
  if (source === 'flag') return request('GET definition', { query });
  return request('GET cluster/definition', {
    query: { ...query, context: useSession.getState().destination?.context },
  });
}

async function load(source: FetchedSource, summary: KindSummary): Promise<void> {
  const id = kindId(summary);
  started.add(summary);
  underWay.add(summary);
  const definition = await fetchDefinition(source, summary).catch((error: unknown) =>
    notifyFailure(`The schema of ${summary.kind} did not load`, error),
  );
  underWay.delete(summary);
  const { fetched } = useCatalog.getState();
  const old = fetched.find((each) => each.source === source && kindId(each) === id);
  const stillListed = useListings.getState()[source].kinds.get(id) === summary;
  // Keeping an equal definition keeps the form's and the worker's caches.
  if (definition && stillListed && !equal(old as Value | undefined, definition as unknown as Value)) {
    update({ fetched: [...fetched.filter((each) => each !== old), definition] });
  }
  fetchWanted();
}

function fetchWanted(): void {
  const listings = useListings.getState();
  const loading = new Set<string>();
  for (const id of useWanted.getState().ids) {
    for (const source of FETCHED_SOURCES) {
      const summary = listings[source].kinds.get(id);
      if (summary && !started.has(summary)) load(source, summary);
      if (listings[source].loading || (summary && underWay.has(summary))) loading.add(id);
    }
  }
  const before = useCatalog.getState().loading;
  if (loading.size !== before.size || [...loading].some((id) => !before.has(id))) useCatalog.setState({ loading });
}

function want(keys: readonly KindKey[]): void {
  const { ids } = useWanted.getState();
  const added = keys.map(kindId).filter((id) => !ids.has(id));
  if (added.length === 0) return;
  useWanted.setState({ ids: new Set([...ids, ...added]) });
  fetchWanted();
}

const searched = new WeakSet<object>();

/** Fetches the schemas of these objects and of the resources embedded in them. */
export function loadDefinitionsFor(values: readonly (Value | undefined)[]): void {
  const keys: KindKey[] = [];
  const search = (value: Value | undefined): void => {
    if (!(isMap(value) || isList(value)) || searched.has(value)) return;
    searched.add(value);
    const identity = identify(value);
    if (identity) keys.push(identity);
    Object.values(value).forEach(search);
  };
  values.forEach(search);
  want(keys);
}

/** The winning definition at hand. A source of higher rank may replace it while `loading` is true. */
export function useDefinition(key: KindKey | undefined): { definition: KindDefinition | undefined; loading: boolean } {
  const { group, version, kind } = key ?? { group: '', version: '', kind: '' };
  useEffect(() => want(kind ? [{ group, version, kind }] : []), [group, version, kind]);
  const definition = useCatalog(({ catalog }) => key && catalog.get(key));
  const asked = useWanted(({ ids }) => !key || ids.has(kindId(key)));
  const loading = useCatalog((state) => !!key && state.loading.has(kindId(key)));
  return { definition, loading: loading || !asked };
}

export function keepCatalogCurrent(): void {
  useWorkspace.subscribe(({ files }) => {
    const defining = files.flatMap((file) => {
      const definitions = file.documents.flatMap(({ value }) => definitionsFrom(value, packs, 'workspace', file.name));
      return definitions.length > 0 ? [{ name: file.name, definitions }] : [];
    });
    const inWorkspace = defining.sort((a, b) => (a.name < b.name ? -1 : 1)).flatMap((file) => file.definitions);
    const before = useCatalog.getState().inWorkspace;
    if (inWorkspace.length !== before.length || inWorkspace.some((each, i) => each !== before[i]))
      update({ inWorkspace });
  });
  useListings.subscribe((listings) => {
    const { fetched } = useCatalog.getState();
    const listed = fetched.filter((each) => listings[each.source as FetchedSource].kinds.has(kindId(each)));
    if (listed.length < fetched.length) update({ fetched: listed });
    fetchWanted();
  });
}
