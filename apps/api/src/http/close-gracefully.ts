import { setMaxListeners } from 'node:events';
import type { ServerResponse } from 'node:http';
import type { FastifyInstance } from 'fastify';

/** Makes `app.close()` end streams and wait for other answers, but not for the sockets that browsers hold open. */
export function closeGracefully(app: FastifyInstance): void {
  const closing = new AbortController();
  setMaxListeners(0, closing.signal);
  let unanswered = 0;
  const hangUpIfDone = (): void => {
    if (closing.signal.aborted && unanswered === 0) app.server.closeAllConnections();
  };
  app.server.on('request', (_, response: ServerResponse) => {
    unanswered++;
    response.once('close', () => {
      unanswered--;
      hangUpIfDone();
    });
  });
  app.decorate('closing', closing.signal).addHook('preClose', async () => {
    closing.abort();
    hangUpIfDone();
  });
}
