import { ApiError, messageOf } from '../api-error.ts';
import { Connection } from '../cluster/connection.ts';
import { bearerToken } from '../cluster/endpoint.ts';
import { type Access, type Caller, projectOf } from './access.ts';
import type { SharedCluster } from './find-shared-cluster.ts';

const UNVERIFIED_BODY_BYTES = 64 * 1024;

export function bearerOf({ headers }: Caller): string | undefined {
  return /^Bearer +([\x21-\x7e]+)$/i.exec(headers.authorization ?? '')?.[1];
}

/** Each request gets a connection of its own with the caller's token, so nothing is kept that another could be served. */
export function sharedAccess({ summary, endpoint }: SharedCluster): Access {
  const authorize = (caller: Caller): string => {
    const token = bearerOf(caller);
    if (!token) throw new ApiError('token-required', 'Sign in, or paste a token for the cluster.');
    return token;
  };
  const connect = async (caller: Caller, context = summary.name): Promise<Connection> => {
    const token = authorize(caller);
    if (context !== summary.name) throw new ApiError('unknown-context', `This server reaches only "${summary.name}".`);
    return new Connection(summary, endpoint, bearerToken(token));
  };
  // Only the cluster can tell a good token from a bad one.
  const verify = async (caller: Caller): Promise<unknown> => (await connect(caller)).send({ path: ['api'] });
  return {
    mode: 'shared',
    async admit(caller) {
      authorize(caller);
      // A made-up token must not be enough to fill the server's memory.
      const { 'content-length': length, 'transfer-encoding': unstated } = caller.headers;
      if (unstated || Number(length) > UNVERIFIED_BODY_BYTES) await verify(caller);
    },
    connect,
    async describe(caller) {
      const token = bearerOf(caller);
      if (!token) return { authorized: false, contexts: [] };
      try {
        const user = await (await connect(caller)).reviewSelf();
        // Where the cluster will not name the user, the token stands for them.
        const project = projectOf(user ? ['user', user] : ['token', token]);
        return { authorized: true, user, project, contexts: [summary], currentContext: summary.name };
      } catch (error) {
        return { authorized: false, contexts: [], problem: messageOf(error) };
      }
    },
  };
}
