import { createHash } from 'node:crypto';
import type { FastifyRequest } from 'fastify';
import type { Connection } from '../cluster/connection.ts';
import type { Session } from '../contract/session.ts';

export type Caller = Pick<FastifyRequest, 'headers'>;

/** Who a caller is and which clusters they reach: the one thing in which a laptop and a shared server differ. */
export interface Access {
  readonly mode: Session['mode'];
  /** Throws `token-required` unless the caller brought this mode's token. It runs before the body is read. */
  admit(caller: Caller): Promise<void>;
  describe(caller: Caller): Promise<Omit<Session, 'version' | 'mode' | 'hasFiles' | 'paths'>>;
  /** The caller's own connection, to the current context when none is named. */
  connect(caller: Caller, context?: string): Promise<Connection>;
}

/** The key under which the page keeps drafts. It is a digest, so it gives no path or token away. */
export function projectOf(parts: readonly string[]): string {
  return createHash('sha256').update(JSON.stringify(parts)).digest('base64url');
}
