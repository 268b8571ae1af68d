import type { FastifyRequest } from 'fastify';
import { ApiError } from '../api-error.ts';
import type { Session } from '../contract/session.ts';
import { hostnameOf, isLoopback } from '../hosts.ts';

/** Refuses what another site's page sends, directly or by pointing its own name at this machine. */
export function checkOrigin({ headers }: FastifyRequest, mode: Session['mode']): void {
  const { host = '', origin } = headers;
  if (mode === 'laptop') {
    // Any port will do, since a tunnel or a development proxy changes it.
    const url = /^[\w.:[\]-]+$/.test(host) ? URL.parse(`http://${host}`) : null;
    if (!url || !isLoopback(hostnameOf(url))) throw new ApiError('wrong-origin', 'Formwork answers only to localhost.');
  }
  if (origin === undefined || URL.parse(origin)?.host === host) return;
  // A proxy may rewrite Host, but only the browser sets this header.
  if (mode === 'shared' && headers['sec-fetch-site'] === 'same-origin') return;
  throw new ApiError('wrong-origin', 'Formwork answers only its own page.');
}
