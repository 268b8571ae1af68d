import type { NamespaceList } from '@formwork/api/contract/cluster';
import { QueryClient, useQuery } from '@tanstack/react-query';
import { request } from '../api/request.ts';

/** Nothing outlives the panel that asked, so a list never shows what another token or an older cluster had. */
export const queryClient = new QueryClient({
  defaultOptions: { queries: { gcTime: 0, retry: false, refetchOnWindowFocus: false, networkMode: 'always' } },
});

const MOST_NAMESPACES = 5000;

export function useNamespaces(context: string): { namespaces: readonly string[]; error: Error | null } {
  const queryFn = async ({ signal }: { signal: AbortSignal }): Promise<string[]> => {
    const namespaces: string[] = [];
    let next: string | undefined;
    do {
      const page: NamespaceList = await request('cluster/namespaces', { query: { context, continue: next }, signal });
      namespaces.push(...page.namespaces);
      next = page.continue;
    } while (next && namespaces.length < MOST_NAMESPACES);
    return namespaces;
  };
  const { data = [], error } = useQuery({ queryKey: ['namespaces', context], queryFn }, queryClient);
  return { namespaces: data, error };
}
