import { ApiError, request } from '../../api/request.ts';
import { refreshSession, useSession } from '../../api/session.ts';
import { useCatalog } from '../../catalog/definitions.ts';
import { refreshListing } from '../../catalog/keep-catalog.ts';
import type { Tone } from '../status/store.ts';

interface Connection {
  readonly tone: Tone;
  readonly label: string;
  /** What the Apply button reads while there is no destination. */
  readonly remedy?: string;
  readonly problem?: string;
}

const PROBE_MS = 5000;

/** The page is connected if the cluster's kinds could be listed. */
export function useConnection(): Connection {
  const { session, destination, failure } = useSession();
  const listing = useCatalog(({ listings }) => listings.cluster);
  if (destination) {
    if (failure) return { tone: 'error', label: 'Not connected', problem: failure };
    if (listing.loading) return { tone: 'unknown', label: 'Connecting' };
    return listing.failure
      ? { tone: 'error', label: 'Not connected', problem: listing.failure }
      : { tone: 'success', label: 'Connected' };
  }
  const missing = { tone: 'unknown', label: 'No cluster', problem: failure ?? session?.problem } as const;
  if (!session) return { ...missing, remedy: 'Connect to apply' };
  if (!session.authorized)
    return {
      ...missing,
      label: 'Not signed in',
      remedy: session.mode === 'shared' ? 'Paste a token to apply' : 'Open the launch link to apply',
    };
  return {
    ...missing,
    remedy: session.contexts.length > 0 ? 'Choose a context to apply' : 'Connect a cluster to apply',
  };
}

/** Probes the cluster while the tab is visible, and lists its kinds again when it has gone or come back. */
export function keepConnectionChecked(): void {
  let needsLogin = false;
  const check = async (): Promise<void> => {
    const { destination, failure } = useSession.getState();
    const listing = useCatalog.getState().listings.cluster;
    if (failure) return refreshSession();
    // Each try may open a login window, so only "Check again" makes the next.
    if (!destination || listing.loading || (needsLogin && listing.failure)) return;
    const code = await request('GET cluster/ping', { query: { context: destination.context } }).then(
      () => undefined,
      (error: unknown) => (error instanceof ApiError ? error.code : 'http'),
    );
    needsLogin = code?.startsWith('credentials') ?? false;
    if (code === 'token-required') await refreshSession();
    else if ((code === undefined) !== (listing.failure === undefined)) await refreshListing('cluster');
  };
  const repeat = async (): Promise<void> => {
    if (!document.hidden) await check();
    setTimeout(repeat, PROBE_MS);
  };
  setTimeout(repeat, PROBE_MS);
}
