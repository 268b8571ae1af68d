import { setMaxListeners } from 'node:events';
import { PassThrough } from 'node:stream';
import type { FastifyReply } from 'fastify';
import type { Heartbeat } from '../contract/apply.ts';
import { logUnexpected } from '../http/answer-errors.ts';

/** Proxies close a connection that says nothing for a minute or so. */
const HEARTBEAT_MS = 15_000;
const MAX_UNREAD_BYTES = 256 * 1024 * 1024;

/** Answers with one JSON value a line. `signal` aborts when the caller leaves or the server shuts down. */
export function streamLines<Line>(
  reply: FastifyReply,
  produce: (emit: (line: Line) => void, signal: AbortSignal) => Promise<void>,
): FastifyReply {
  const lines = new PassThrough();
  const stop = new AbortController();
  const abort = (): void => stop.abort();
  const { closing } = reply.server;
  setMaxListeners(0, stop.signal);
  closing.addEventListener('abort', abort);
  lines.once('close', abort);
  if (closing.aborted || reply.raw.destroyed) abort();
  const emit = (line: Line | Heartbeat): void => {
    if (lines.writableLength > MAX_UNREAD_BYTES) lines.destroy();
    if (lines.writable) lines.write(`${JSON.stringify(line)}\n`);
  };
  const heartbeat = setInterval(() => emit({ type: 'heartbeat' }), HEARTBEAT_MS);
  produce(emit, stop.signal)
    .catch((error: Error) => logUnexpected(reply.log, error))
    .finally(() => {
      clearInterval(heartbeat);
      closing.removeEventListener('abort', abort);
      lines.end();
    });
  return reply.type('application/x-ndjson').header('x-accel-buffering', 'no').send(lines);
}
