import type { Session } from '@formwork/api/contract/session';
import { create } from 'zustand';
import { request } from './request.ts';
import { DESTINATION_KEY } from './token.ts';

/** Where Preview and Apply go. `namespace` is for documents that name none. */
export interface Destination {
  readonly context: string;
  readonly namespace: string;
}

interface SessionState {
  /** Absent until the server has answered. */
  readonly session?: Session;
  /** Absent with no kubeconfig or no token. */
  readonly destination?: Destination;
  /** Why the server gave no session. */
  readonly failure?: string;
}

export const useSession = create<SessionState>(() => ({}));

export function setDestination(destination: Destination): void {
  sessionStorage.setItem(DESTINATION_KEY, JSON.stringify(destination));
  useSession.setState({ destination });
}

/** A tab keeps its destination, chosen or not, so that `kubectl config use-context` never points Apply at another cluster. */
function destinationFor({ authorized, contexts = [], currentContext }: Session): Destination | undefined {
  const chosen: Destination | null = JSON.parse(sessionStorage.getItem(DESTINATION_KEY) ?? 'null');
  if (!authorized) return undefined;
  if (chosen) return contexts.some(({ name }) => name === chosen.context) ? chosen : undefined;
  const current = contexts.find(({ name }) => name === currentContext);
  return current && { context: current.name, namespace: current.namespace || 'default' };
}

let latest = 0;

export async function refreshSession(): Promise<void> {
  const turn = ++latest;
  const state = await request('GET session').then(
    (session): SessionState => ({ session, destination: destinationFor(session), failure: undefined }),
    (error: Error): SessionState => ({ failure: error.message }),
  );
  if (turn !== latest) return;
  if (state.destination) sessionStorage.setItem(DESTINATION_KEY, JSON.stringify(state.destination));
  useSession.setState(state);
}
