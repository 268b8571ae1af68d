import type { FastifyBaseLogger, FastifyError, FastifyReply, FastifyRequest } from 'fastify';
import { ApiError, systemCodeOf } from '../api-error.ts';
import type { ErrorBody, ErrorCode } from '../contract/error.ts';
import { BODY_TOO_LARGE } from './limits.ts';

const STATUS: Readonly<Record<ErrorCode, number>> = {
  'bad-request': 400,
  'token-required': 401,
  'credentials-rejected': 401,
  'credentials-failed': 401,
  'wrong-origin': 403,
  forbidden: 403,
  'outside-paths': 403,
  'not-found': 404,
  'unknown-context': 404,
  'unknown-kind': 404,
  'no-cluster': 409,
  conflict: 409,
  'list-expired': 410,
  'too-large': 413,
  'unsupported-media-type': 415,
  'rate-limited': 429,
  internal: 500,
  'disk-error': 500,
  unreachable: 502,
  'cluster-error': 502,
  busy: 503,
  timeout: 504,
};

export function answerError(error: FastifyError | ApiError, request: FastifyRequest, reply: FastifyReply): void {
  const { code, message } = error instanceof ApiError ? error : translate(error);
  if (code === 'internal') logUnexpected(request.log, error);
  if (code === 'busy') reply.header('retry-after', '1');
  const body: ErrorBody = { error: { code, message } };
  reply.status(STATUS[code]).type('application/json').send(body);
}

/** Leaves out the message, which may quote what was being read. */
export function logUnexpected(log: FastifyBaseLogger, error: Error): void {
  const frames = error.stack?.split('\n').filter((line) => /^\s+at /.test(line));
  log.error({ error: error.name, code: systemCodeOf(error), frames }, 'unexpected error');
}

function translate(error: FastifyError): ErrorBody['error'] {
  const status = error.statusCode ?? 500;
  if (error.validation) return { code: 'bad-request', message: `The request's ${error.message}.` };
  if (status === 413) return { code: 'too-large', message: BODY_TOO_LARGE };
  if (status === 415) return { code: 'unsupported-media-type', message: 'Send the body as application/json.' };
  if (status < 500)
    return { code: 'bad-request', message: 'The address or the JSON body of the request is malformed.' };
  return { code: 'internal', message: "Formwork failed unexpectedly. The server's log says where." };
}
