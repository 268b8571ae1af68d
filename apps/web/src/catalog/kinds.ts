import { type Catalog, type KindSource, type KindSummary, kindId } from '@formwork/schemas';
import { useMemo } from 'react';
import { useCatalog } from './definitions.ts';
import { FETCHED_SOURCES, type FetchedSource, type Listing, useListings } from './listings.ts';

export const SOURCE_LABELS: Readonly<Record<KindSource, string>> = {
  workspace: 'Open file',
  flag: '--crds',
  cluster: 'Cluster',
  added: 'Added',
  'built-in': 'Built in',
};

/** Every kind that has a schema, once, under the source that wins. */
function winningKinds(catalog: Catalog, listings: Record<FetchedSource, Listing>): readonly KindSummary[] {
  const atHand = catalog.all();
  const ranked = [
    ...atHand.filter(({ source, functionInput }) => functionInput || source === 'workspace'),
    ...FETCHED_SOURCES.flatMap((source) => [...listings[source].kinds.values()]),
    ...atHand,
  ];
  return [...new Map(ranked.toReversed().map((kind) => [kindId(kind), kind])).values()];
}

export function currentKinds(): readonly KindSummary[] {
  return winningKinds(useCatalog.getState().catalog, useListings.getState());
}

export function useKinds(): readonly KindSummary[] {
  const catalog = useCatalog((state) => state.catalog);
  const listings = useListings();
  return useMemo(() => winningKinds(catalog, listings), [catalog, listings]);
}
