import type { Session } from '@formwork/api/contract/session';
import { useSession } from '../api/session.ts';
import { NO_PROJECT } from '../storage/database.ts';

/** What a workspace belongs to: the paths that the server opened or, on a shared server, the signed-in user. */
export interface Project {
  readonly key: string;
  /** Absent while the page has no token. */
  readonly paths?: readonly string[];
}

const LAST_PROJECT_KEY = 'formwork.last-project';

/** A laptop's page that has lost its token goes on with the project that it had last. */
function projectOf(session: Session | undefined): Project {
  if (session?.mode === 'shared') return { key: session.project ?? NO_PROJECT };
  try {
    if (session?.project) localStorage.setItem(LAST_PROJECT_KEY, session.project);
    else return { key: localStorage.getItem(LAST_PROJECT_KEY) ?? NO_PROJECT };
  } catch {
    // Where storage is refused there are no drafts to find.
  }
  return { key: session?.project ?? NO_PROJECT, paths: session?.paths };
}

/** Waits for the server's first answer, or its failure. */
export function firstProject(): Promise<Project> {
  return new Promise((resolve) => {
    const check = (): void => {
      const { session, failure } = useSession.getState();
      if (!session && !failure) return;
      stop();
      resolve(projectOf(session));
    };
    const stop = useSession.subscribe(check);
    check();
  });
}

/** The project that the session has moved on to, if it has. An expired token or a cluster that is down changes nothing. */
export function projectAfter(current: string, session: Session | undefined): Project | undefined {
  const signedOut = session?.mode === 'shared' && !session.authorized && !session.problem;
  const next = session?.project || signedOut ? projectOf(session) : undefined;
  return next?.key === current ? undefined : next;
}
