import { setTimeout as sleep } from 'node:timers/promises';
import type { ClusterRequest } from './open-request.ts';

interface Answer {
  readonly status: number;
  /** The `Retry-After` header. */
  readonly retryAfter?: string;
}

/** client-go's number of retries. It would wait for any length of time, but here someone is waiting too. */
const MAX_RETRIES = 10;
const MAX_WAIT_SECONDS = 30;

/**
 * Sends again after a 429 or a 5xx that has `Retry-After`, as client-go does.
 * A write that got a 5xx may have landed, and its retry may fail for just that reason. So unless a retry succeeds,
 * the answer is that 5xx, which the caller knows to be uncertain.
 */
export async function withRetries<T extends Answer>(request: ClusterRequest, send: () => Promise<T>): Promise<T> {
  const writes = (request.method ?? 'GET') !== 'GET' && !request.query?.dryRun;
  let uncertain: T | undefined;
  let waited = 0;
  try {
    for (let retries = 0; ; retries++) {
      const answer = await send();
      if (answer.status < 300) return answer;
      if (writes && answer.status >= 500) uncertain ??= answer;
      const seconds = secondsToWait(answer);
      // Other writes name the version that they change, but a second POST could make a second object.
      const unsafe = uncertain && request.method === 'POST';
      if (seconds === undefined || unsafe || retries === MAX_RETRIES || waited + seconds > MAX_WAIT_SECONDS)
        return uncertain ?? answer;
      waited += seconds;
      // An abort ends the wait, and is reported by the next attempt.
      await sleep(seconds * 1000, undefined, { signal: request.signal }).catch(() => {});
    }
  } catch (error) {
    if (uncertain) return uncertain;
    throw error;
  }
}

function secondsToWait({ status, retryAfter = '' }: Answer): number | undefined {
  return (status === 429 || status >= 500) && /^\d+$/.test(retryAfter) ? Number(retryAfter) : undefined;
}
