import { availableParallelism } from 'node:os';
import type { KindDefinition } from '@formwork/schemas';
import workerpool, { type Pool } from 'workerpool';
import { ApiError, messageOf } from '../api-error.ts';

const SMALL_BODY_BYTES = 256 * 1024;
const MAX_WAITING = 256;
const HEAP_MIB = 1024;
const TIME_LIMIT_MS = 60_000;

export interface ValidationPool {
  /** The report as JSON, or undefined for a malformed body. */
  validate(body: Buffer, abandoned: AbortSignal): Promise<string | undefined>;
  close(): Promise<unknown>;
}

/** Threads start on first use. Large bodies have one of their own, so that they hold up no small one. */
export function createPool(script: string, definitions: readonly KindDefinition[]): ValidationPool {
  const lane = (maxWorkers: number): Pool =>
    workerpool.pool(script, {
      maxWorkers,
      workerType: 'thread',
      workerThreadOpts: { workerData: definitions, resourceLimits: { maxOldGenerationSizeMb: HEAP_MIB } },
    });
  const small = lane(availableParallelism() > 2 ? 2 : 1);
  const large = lane(1);

  return {
    async validate(body, abandoned) {
      const pool = body.length > SMALL_BODY_BYTES ? large : small;
      if (pool.stats().pendingTasks >= MAX_WAITING) throw busy();
      const task = pool.exec('validate', [body]).timeout(TIME_LIMIT_MS);
      // Cancelling a running task costs its thread, which is worth it only for a long one.
      if (pool === large) abandoned.addEventListener('abort', () => void task.cancel());
      try {
        return await task;
      } catch (error) {
        if (abandoned.aborted) throw busy();
        if (!(error instanceof workerpool.Promise.TimeoutError) && !/memory limit/.test(messageOf(error))) throw error;
        throw new ApiError(
          'too-large',
          `This needs more than ${TIME_LIMIT_MS / 1000} s or ${HEAP_MIB} MiB to check. Send it in parts.`,
        );
      }
    },
    close: () => Promise.all([small.terminate(true), large.terminate(true)]),
  };
}

export function busy(): ApiError {
  return new ApiError('busy', 'Too much is waiting to be validated. Try again in a moment.');
}
