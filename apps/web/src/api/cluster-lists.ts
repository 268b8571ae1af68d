// TanStack Query is not in the first script, so code that is must load this file with `import()`.
import type { NodeSummary, ObjectSummary } from '@formwork/api/contract/cluster';
import { QueryClient, type QueryObserverOptions, useInfiniteQuery, useQueries } from '@tanstack/react-query';
import { request } from './request.ts';

interface Page<Item> {
  readonly items: readonly Item[];
  readonly next?: string;
}

/** Something that a cluster lists, a page at a time. Lists with equal keys share their requests. */
export interface ClusterList<Item> {
  readonly key: readonly unknown[];
  readPage(from: string | undefined, signal: AbortSignal): Promise<Page<Item>>;
}

export interface ListState<Item> {
  /** Absent until the cluster has answered. */
  readonly items: readonly Item[] | undefined;
  readonly error: Error | null;
}

/** Kubernetes supports no more nodes than this. */
export const MOST_ITEMS = 5000;

/** Nothing outlives the view that asked, so a list never shows what another token or an older cluster had. */
export const queryClient = new QueryClient({
  defaultOptions: { queries: { gcTime: 0, retry: false, refetchOnWindowFocus: false, networkMode: 'always' } },
});

export function namespaceList(context: string): ClusterList<string> {
  return {
    key: ['namespaces', context],
    async readPage(from, signal) {
      const page = await request('GET cluster/namespaces', { query: { context, continue: from }, signal });
      return { items: page.namespaces, next: page.continue };
    },
  };
}

export function nodeList(context: string): ClusterList<NodeSummary> {
  return {
    key: ['nodes', context],
    async readPage(from, signal) {
      const page = await request('GET cluster/nodes', { query: { context, continue: from }, signal });
      return { items: page.nodes, next: page.continue };
    },
  };
}

/** A `namespace` of `*` stands for all. */
export function objectList(query: {
  context: string;
  apiVersion: string;
  kind: string;
  namespace: string;
}): ClusterList<ObjectSummary> {
  return {
    key: ['objects', query],
    async readPage(from, signal) {
      const page = await request('GET cluster/objects', { query: { ...query, continue: from }, signal });
      return { items: page.objects, next: page.continue };
    },
  };
}

/** The keys of a Secret or ConfigMap. Their values never reach the page. */
export function keyList(query: {
  context: string;
  kind: 'Secret' | 'ConfigMap';
  namespace: string;
  name: string;
}): ClusterList<string> {
  return {
    key: ['keys', query],
    readPage: async (_, signal) => ({ items: (await request('GET cluster/keys', { query, signal })).keys }),
  };
}

function allPagesOf<Item>({ key, readPage }: ClusterList<Item>): QueryObserverOptions<Item[]> {
  const queryFn = async ({ signal }: { signal: AbortSignal }): Promise<Item[]> => {
    const items: Item[] = [];
    let from: string | undefined;
    do {
      const page = await readPage(from, signal);
      items.push(...page.items);
      from = page.next;
    } while (from && items.length < MOST_ITEMS);
    return items;
  };
  return { queryKey: key, queryFn };
}

/** Asks the cluster once, for up to 5,000 items. */
export function readClusterList<Item>(list: ClusterList<Item>): Promise<readonly Item[]> {
  return queryClient.fetchQuery(allPagesOf(list));
}

/** Up to 5,000 items of each list. With `refreshMs` they are read again that often, while the tab is visible. */
function useClusterLists<Item>(lists: readonly ClusterList<Item>[], refreshMs?: number): ListState<Item>[] {
  const queries = lists.map((list) => ({ ...allPagesOf(list), refetchInterval: refreshMs }));
  return useQueries({ queries, combine: statesOf<Item> }, queryClient);
}

function statesOf<Item>(results: readonly { data: Item[] | undefined; error: Error | null }[]): ListState<Item>[] {
  return results.map(({ data, error }) => ({ items: data, error }));
}

/** One list, or none while there is no cluster. */
export function useClusterList<Item>(list: ClusterList<Item> | undefined, refreshMs?: number): ListState<Item> {
  return useClusterLists(list ? [list] : [], refreshMs)[0] ?? { items: undefined, error: null };
}

/** A list that is read further only when the user asks for more. */
export function useClusterPages<Item>({
  key,
  readPage,
}: ClusterList<Item>): ListState<Item> & { loading: boolean; loadMore?: () => void } {
  const { data, error, isFetching, hasNextPage, fetchNextPage } = useInfiniteQuery(
    {
      queryKey: ['pages', ...key],
      queryFn: ({ pageParam, signal }) => readPage(pageParam, signal),
      initialPageParam: undefined as string | undefined,
      getNextPageParam: (page) => page.next,
    },
    queryClient,
  );
  const items = data?.pages.flatMap((page) => page.items);
  return { items, error, loading: isFetching, loadMore: hasNextPage ? fetchNextPage : undefined };
}
