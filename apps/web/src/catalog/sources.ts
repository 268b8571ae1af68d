import { apiVersionOf, type KindKey } from '@formwork/schemas';
import { request } from '../api/request.ts';
import { useSession } from '../api/session.ts';
import { addedSource } from './added-crds.ts';
import { builtInPageSource } from './built-in-source.ts';
import { type PageSource, refreshListing } from './keep-catalog.ts';
import { folderSource, remoteSource } from './location-sources.ts';

const queryOf = (key: KindKey): { apiVersion: string; kind: string } => ({
  apiVersion: apiVersionOf(key),
  kind: key.kind,
});
const currentContext = (): string | undefined => useSession.getState().destination?.context;

const flagSource: PageSource = {
  name: 'flag',
  list: () => request('GET kinds'),
  load: (keys) => Promise.all(keys.map((key) => request('GET definition', { query: queryOf(key) }))),
};

const clusterSource: PageSource = {
  name: 'cluster',
  async list() {
    const context = currentContext();
    if (context === undefined) return { kinds: [] };
    const { kinds, failures, kubernetesVersion } = await request('GET cluster/kinds', { query: { context } });
    return { kinds, kubernetesVersion, unanswered: failures.map(({ apiVersion }) => apiVersion) };
  },
  load: (keys) =>
    Promise.all(
      keys.map((key) => request('GET cluster/definition', { query: { ...queryOf(key), context: currentContext() } })),
    ),
  watch() {
    useSession.subscribe(({ session, destination }, before) => {
      const forget = destination?.context !== before.destination?.context;
      if (forget || session !== before.session) refreshListing('cluster', { forget });
    });
  },
};

/** Every source of the page but its own files. `KIND_SOURCES` ranks them. */
export function pageSources(): PageSource[] {
  return [flagSource, clusterSource, addedSource, folderSource, builtInPageSource(), remoteSource];
}
