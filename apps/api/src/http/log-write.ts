import type { FastifyRequest } from 'fastify';
import type { Connection } from '../cluster/connection.ts';

/** Names only. The cluster's message stays out, since it can quote a Secret value. */
export interface Write {
  readonly action: string;
  readonly apiVersion: string;
  readonly kind: string;
  readonly namespace?: string | undefined;
  readonly name?: string | undefined;
  readonly outcome: string;
}

/** The one log line for a write to a cluster: who, what, and how it ended. It never throws. */
export async function logWrite(request: FastifyRequest, cluster: Connection, write: Write): Promise<void> {
  const { action, apiVersion, kind, namespace, name, outcome } = write;
  const user = (await cluster.user()) ?? null;
  request.log.info({ user, context: cluster.context, action, apiVersion, kind, namespace, name, outcome }, 'write');
}
