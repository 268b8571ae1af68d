import { createHash } from 'node:crypto';
import rateLimit from '@fastify/rate-limit';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { bearerOf } from '../access/shared-access.ts';
import { ApiError } from '../api-error.ts';

const PER_CALLER_A_MINUTE = 1200;
/** A whole team may share a proxy's address. This one stops a caller who makes up a new token each time. */
const PER_ADDRESS_A_MINUTE = 12_000;

export async function limitRate(app: FastifyInstance): Promise<void> {
  await app.register(rateLimit, { global: false, timeWindow: 60_000 });
  const limiters = [
    app.createRateLimit({ max: PER_CALLER_A_MINUTE, keyGenerator: callerKey }),
    app.createRateLimit({ max: PER_ADDRESS_A_MINUTE }),
  ];
  app.addHook('onRequest', async (request, reply) => {
    for (const limiter of limiters) {
      const limit = await limiter(request);
      if (limit.isAllowed || !limit.isExceeded) continue;
      reply.header('retry-after', limit.ttlInSeconds);
      throw new ApiError(
        'rate-limited',
        `Over ${limit.max} requests in a minute. Try again in ${limit.ttlInSeconds} s.`,
      );
    }
  });
}

function callerKey(request: FastifyRequest): string {
  return createHash('sha256')
    .update(bearerOf(request) ?? request.ip)
    .digest('base64');
}
