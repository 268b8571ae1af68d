import type { Session } from '@formwork/api/contract/session';
import { create } from 'zustand';
import { request } from './request.ts';

/** Where Preview and Apply go. `namespace` is for documents that name none. */
export interface Target {
  readonly context: string;
  readonly namespace: string;
}

interface SessionState {
  /** Absent until the server has answered. */
  readonly session?: Session;
  /** Absent with no kubeconfig or no token. */
  readonly target?: Target;
  /** Why the server gave no session. */
  readonly failure?: string;
}

const TARGET_KEY = 'formwork.target';

export const useSession = create<SessionState>(() => ({}));

/** The choice outlives a reload, so that a reload never points Apply at another cluster. */
export function setTarget(target: Target): void {
  sessionStorage.setItem(TARGET_KEY, JSON.stringify(target));
  useSession.setState({ target });
}

function targetFor({ authorized, contexts = [], currentContext }: Session): Target | undefined {
  const chosen: Target | null = JSON.parse(sessionStorage.getItem(TARGET_KEY) ?? 'null');
  if (!authorized) return undefined;
  if (chosen && contexts.some(({ name }) => name === chosen.context)) return chosen;
  const current = contexts.find(({ name }) => name === currentContext);
  return current && { context: current.name, namespace: current.namespace || 'default' };
}

let latest = 0;

export async function refreshSession(): Promise<void> {
  const turn = ++latest;
  const state = await request<Session>('session').then(
    (session): SessionState => ({ session, target: targetFor(session), failure: undefined }),
    (error: Error): SessionState => ({ failure: error.message }),
  );
  if (turn === latest) useSession.setState(state);
}
