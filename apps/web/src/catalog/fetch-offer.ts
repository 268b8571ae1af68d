import { counted, hostOf, type KindKey, kindId, listWords } from '@formwork/schemas';
import { useSession } from '../api/session.ts';
import { dismiss, type Notice, notify } from '../ui/notices.ts';
import { useWorkspace } from '../workspace/store.ts';
import { useCatalog } from './definitions.ts';
import { allowHosts } from './location-sources.ts';

interface FetchOffer {
  /** It names every host that the click allows. */
  readonly label: string;
  readonly failure?: string;
  readonly accept: () => void;
}

/** A label can name this many, and the rest wait for the next click. */
const MOST_HOSTS = 3;

/** The one click that fetches the schemas that the workspace lacks, given the kinds that the caller misses. */
export function useFetchOffer(missed: readonly KindKey[]): FetchOffer | undefined {
  const session = useSession((state) => state.session);
  const { comments, allowedHosts, failures } = useCatalog();
  const failure = missed.map((key) => failures.get(kindId(key))).find(Boolean);
  const locations = session?.mode === 'laptop' ? session.schemaLocations : undefined;
  const ids = [...new Set([...missed.map(kindId), ...lackingIds()])];

  const isNew = (host: string | undefined): host is string => !!locations && !!host && !allowedHosts.includes(host);
  const namedFor = (id: string): string[] =>
    [...(locations?.configuredHosts ?? []), ...(comments.get(id) ?? []).map(({ address }) => hostOf(address))]
      .filter(isNew)
      .filter(() => !locations?.fetch);
  const named = ids.map(namedFor);
  const catalog = named.some((hosts) => hosts.length === 0) && !failure ? [locations?.catalogHost].filter(isNew) : [];
  const hosts = [...new Set([...named.flat(), ...catalog])].slice(0, MOST_HOSTS);
  if (hosts.length === 0 && !failure) return undefined;
  const label = hosts.length > 0 ? `Fetch schemas from ${listWords(hosts, 'and')}` : 'Try again';
  return { label, failure, accept: () => fetchWithProgress(hosts, ids) };
}

function lackingIds(): string[] {
  const { catalog } = useCatalog.getState();
  return [...useWorkspace.getState().documents.values()].flatMap(({ identity }) =>
    identity && !catalog.get(identity) ? kindId(identity) : [],
  );
}

function fetchWithProgress(hosts: readonly string[], ids: readonly string[]): void {
  let progress: Notice | undefined;
  const report = (): void => {
    const { loading, failures, wanted, catalog } = useCatalog.getState();
    if (progress) dismiss(progress);
    const waiting = ids.filter((id) => loading.has(id)).length;
    if (waiting > 0) {
      progress = { tone: 'busy', title: 'Fetching schemas', message: `${ids.length - waiting} of ${ids.length}` };
      notify(progress);
      return;
    }
    stop();
    const lacking = ids.flatMap((id) => wanted.get(id) ?? []).filter((key) => !catalog.get(key));
    const failure = lacking.map((key) => failures.get(kindId(key))).find(Boolean);
    const title = `Fetched ${ids.length - lacking.length} of ${counted(ids.length, 'schema')}`;
    if (failure) notify({ tone: 'error', title, message: failure });
    else notify({ tone: lacking.length > 0 ? 'info' : 'success', title });
  };
  allowHosts(hosts);
  const stop = useCatalog.subscribe(report);
  report();
}
