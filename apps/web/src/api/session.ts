import type { Session } from '@formwork/api/contract/session';
import { create } from 'zustand';
import { request } from './request.ts';
import { TARGET_KEY } from './token.ts';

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

export const useSession = create<SessionState>(() => ({}));

export function setTarget(target: Target): void {
  sessionStorage.setItem(TARGET_KEY, JSON.stringify(target));
  useSession.setState({ target });
}

/** A tab keeps its target, chosen or not, so that `kubectl config use-context` never points Apply at another cluster. */
function targetFor({ authorized, contexts = [], currentContext }: Session): Target | undefined {
  const chosen: Target | null = JSON.parse(sessionStorage.getItem(TARGET_KEY) ?? 'null');
  if (!authorized) return undefined;
  if (chosen) return contexts.some(({ name }) => name === chosen.context) ? chosen : undefined;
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
  if (turn !== latest) return;
  if (state.target) sessionStorage.setItem(TARGET_KEY, JSON.stringify(state.target));
  useSession.setState(state);
}
