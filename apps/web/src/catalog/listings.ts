import type { ClusterKinds } from '@formwork/api/contract/cluster';
import type { KindList } from '@formwork/api/contract/kinds';
import { type KindSummary, kindId } from '@formwork/schemas';
import { create } from 'zustand';
import { request } from '../api/request.ts';
import { useSession } from '../api/session.ts';
import { useAddedCrds } from './added-crds.ts';

export const FETCHED_SOURCES = ['flag', 'cluster', 'added'] as const;
export type FetchedSource = (typeof FETCHED_SOURCES)[number];

export interface Listing {
  readonly kinds: ReadonlyMap<string, KindSummary>;
  readonly loading?: boolean;
  readonly failure?: string;
  /** The API groups that did not answer, when the rest did. */
  readonly silentGroups?: string;
}

const EMPTY: Listing = { kinds: new Map() };

/** Which kinds each source offers whose schemas are fetched one at a time. */
export const useListings = create<Record<FetchedSource, Listing>>(() => ({
  flag: { ...EMPTY, loading: true },
  cluster: EMPTY,
  added: EMPTY,
}));

function listingOf(kinds: readonly KindSummary[]): Listing {
  return { kinds: new Map(kinds.map((kind) => [kindId(kind), kind])) };
}

/** A failure keeps the kinds that were known, so that an open form does not lose its schema. */
async function fetchListing(
  source: FetchedSource,
  answer: Promise<KindList & Partial<ClusterKinds>>,
): Promise<Listing> {
  try {
    const { kinds, failures = [] } = await answer;
    const silent = failures.map(({ apiVersion }) => apiVersion).join(', ');
    return { ...listingOf(kinds), ...(silent && { silentGroups: silent }) };
  } catch (error) {
    return { kinds: useListings.getState()[source].kinds, failure: (error as Error).message };
  }
}

/** Asks the cluster again, as after applying a CRD. */
export async function refreshClusterKinds(): Promise<void> {
  const context = useSession.getState().destination?.context;
  if (context === undefined) return;
  useListings.setState(({ cluster }) => ({ cluster: { ...cluster, loading: true } }));
  const cluster = await fetchListing('cluster', request('GET cluster/kinds', { query: { context } }));
  if (context === useSession.getState().destination?.context) useListings.setState({ cluster });
}

export function keepListingsCurrent(): void {
  fetchListing('flag', request('GET kinds')).then((flag) => useListings.setState({ flag }));
  useAddedCrds.subscribe(({ entries }) => useListings.setState({ added: listingOf(entries.flatMap((e) => e.kinds)) }));
  useSession.subscribe(({ session, destination }, before) => {
    if (destination?.context !== before.destination?.context) useListings.setState({ cluster: EMPTY });
    else if (session === before.session) return;
    refreshClusterKinds();
  });
}
