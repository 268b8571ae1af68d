import { type Catalog, KIND_SOURCES, type KindSource, type KindSummary, kindId, outranks } from '@formwork/schemas';
import { useMemo } from 'react';
import { type Listing, useCatalog } from './definitions.ts';

const SOURCE_LABELS: Readonly<Record<KindSource, string | undefined>> = {
  workspace: 'Open file',
  flag: '--crds',
  cluster: 'Cluster',
  added: 'Added',
  folder: 'Schema folder',
  'built-in': 'Built in',
  remote: undefined,
};

/** Where a schema came from, in a word or two. A download is named for its host. */
export function sourceLabel({ source, origin }: KindSummary): string {
  return SOURCE_LABELS[source] ?? URL.parse(origin)?.host ?? origin;
}

/** Every kind that has a schema, once, under the source that wins. */
function winningKinds(catalog: Catalog, listings: Readonly<Record<KindSource, Listing>>): readonly KindSummary[] {
  const winners = new Map<string, KindSummary>(catalog.all().map((kind) => [kindId(kind), kind]));
  for (const name of KIND_SOURCES) {
    for (const [id, kind] of listings[name].kinds) {
      const held = winners.get(id);
      // What is loaded has a description, and what is listed has all the names.
      if (!outranks(held, name)) winners.set(id, held?.source === name ? { ...held, ...kind } : kind);
    }
  }
  return [...winners.values()];
}

export function currentKinds(): readonly KindSummary[] {
  const { catalog, listings } = useCatalog.getState();
  return winningKinds(catalog, listings);
}

export function useKinds(): readonly KindSummary[] {
  const catalog = useCatalog((state) => state.catalog);
  const listings = useCatalog((state) => state.listings);
  return useMemo(() => winningKinds(catalog, listings), [catalog, listings]);
}
