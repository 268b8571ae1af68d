import { useSession } from '../../api/session.ts';
import { useCatalog } from '../../catalog/definitions.ts';
import type { Tone } from '../tone.ts';

interface Connection {
  readonly tone: Tone;
  readonly label: string;
  /** What the Apply button reads while there is no destination. */
  readonly remedy?: string;
  readonly problem?: string;
}

/** Reading the cluster's kinds is the first thing that the page does with a context, so it doubles as the probe. */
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
