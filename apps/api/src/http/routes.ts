import type { FastifyPluginAsyncTypebox } from '@fastify/type-provider-typebox';
import type { Access } from '../access/access.ts';

declare module 'fastify' {
  interface FastifyInstance {
    clusters: Pick<Access, 'connect'>;
    /** Fires when the server begins to shut down. An endless stream must end then. */
    closing: AbortSignal;
  }
}

export type Routes<Options extends object = Record<never, never>> = FastifyPluginAsyncTypebox<Options>;
