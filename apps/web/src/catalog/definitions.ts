import type { Value } from '@formwork/document';
import {
  type Catalog,
  createCatalog,
  KIND_SOURCES,
  type KindDefinition,
  type KindKey,
  type KindSource,
  type KindSummary,
  kindId,
  kindsIn,
  type SchemaComment,
} from '@formwork/schemas';
import { useEffect } from 'react';
import { create } from 'zustand';
import type { StoredCrdEntry } from '../storage/database.ts';

/** What a source offers, by the id of each kind. */
export interface Listing {
  readonly kinds: ReadonlyMap<string, KindSummary>;
  readonly loading?: boolean;
  readonly failure?: string;
  readonly unanswered?: readonly string[];
  readonly kubernetesVersion?: string;
}

export const EMPTY_LISTING: Listing = { kinds: new Map() };

/** `file` is the path on disk, where there is one. `text` is that of the open file that the comment names. */
export type PageComment = SchemaComment & { readonly text?: string };

interface CatalogState {
  readonly catalog: Catalog;
  readonly inWorkspace: readonly KindDefinition[];
  /** What the sources have given so far. */
  readonly fetched: readonly KindDefinition[];
  readonly listings: Readonly<Record<KindSource, Listing>>;
  /** The kinds that a document or a view has needed, by id. */
  readonly wanted: ReadonlyMap<string, KindKey>;
  /** Ids of the kinds whose schema may still arrive. */
  readonly loading: ReadonlySet<string>;
  /** Why a schema location gave no answer, by the id of the kind. */
  readonly failures: ReadonlyMap<string, string>;
  /** The `$schema` comments of the open files, by the id of each kind. */
  readonly comments: ReadonlyMap<string, readonly PageComment[]>;
  /** The hosts that the user has allowed in this tab. */
  readonly allowedHosts: readonly string[];
  /** The CRDs added in the page, which stay in this browser. */
  readonly addedCrds: readonly StoredCrdEntry[];
}

/** `keepCatalogCurrent` fills it. */
export const useCatalog = create<CatalogState>(() => ({
  catalog: createCatalog([]),
  inWorkspace: [],
  fetched: [],
  listings: Object.fromEntries(KIND_SOURCES.map((name) => [name, EMPTY_LISTING])) as Record<KindSource, Listing>,
  wanted: new Map(),
  loading: new Set(),
  failures: new Map(),
  comments: new Map(),
  allowedHosts: [],
  addedCrds: [],
}));

function want(keys: readonly KindKey[]): void {
  const { wanted } = useCatalog.getState();
  const added = keys.map((key) => [kindId(key), key] as const).filter(([id]) => !wanted.has(id));
  if (added.length > 0) useCatalog.setState({ wanted: new Map([...wanted, ...added]) });
}

/** Fetches the schemas of these objects and of the resources embedded in them. */
export function loadDefinitionsFor(values: readonly (Value | undefined)[]): void {
  want(kindsIn(values));
}

/** The winning definition at hand. A source of higher rank may replace it while `loading` is true. */
export function useDefinition(key: KindKey | undefined): { definition: KindDefinition | undefined; loading: boolean } {
  const { group, version, kind } = key ?? { group: '', version: '', kind: '' };
  useEffect(() => want(kind ? [{ group, version, kind }] : []), [group, version, kind]);
  const definition = useCatalog(({ catalog }) => key && catalog.get(key));
  const loading = useCatalog((state) => !!key && (state.loading.has(kindId(key)) || !state.wanted.has(kindId(key))));
  return { definition, loading };
}
