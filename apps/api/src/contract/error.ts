import Type, { type Static } from 'typebox';

export const ErrorCode = Type.Enum([
  'bad-request',
  'token-required',
  'credentials-rejected',
  'credentials-failed',
  'wrong-origin',
  'forbidden',
  'outside-paths',
  'not-found',
  'unknown-context',
  'unknown-kind',
  'no-cluster',
  'conflict',
  'list-expired',
  'too-large',
  'unsupported-media-type',
  'rate-limited',
  'internal',
  'disk-error',
  'unreachable',
  'cluster-error',
  'busy',
  'timeout',
]);
export type ErrorCode = Static<typeof ErrorCode>;

/** The body of every answer with a status of 400 or more. */
export const ErrorBody = Type.Object({ error: Type.Object({ code: ErrorCode, message: Type.String() }) });
export type ErrorBody = Static<typeof ErrorBody>;
