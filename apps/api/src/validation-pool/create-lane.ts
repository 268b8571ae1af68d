import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { ApiError, systemCodeOf } from '../api-error.ts';

/** Starting a thread again costs more than finishing a short task that nobody waits for. */
const GRACE_MS = 250;

export interface LaneLimits {
  readonly waiting: number;
  readonly heapMiB: number;
  readonly seconds: number;
}

/** One thread that answers one message at a time. It starts on first use, and anew after it was stopped. */
export interface Lane {
  /** Once `abandoned` fires, the message is dropped if it waits, and its thread stopped if it runs on. */
  run(message: unknown, abandoned?: AbortSignal): Promise<unknown>;
  close(): Promise<unknown>;
}

export function createLane(script: string, workerData: unknown, limits: LaneLimits): Lane {
  let thread: Worker | undefined;
  let last: Promise<unknown> = Promise.resolve();
  let waiting = 0;

  async function close(): Promise<void> {
    const stopping = thread;
    thread = undefined;
    await stopping?.terminate();
  }

  async function ask(message: unknown, abandoned: AbortSignal | undefined): Promise<unknown> {
    if (abandoned?.aborted) throw busy();
    const stop = new AbortController();
    const timer = setTimeout(() => stop.abort(), limits.seconds * 1000);
    abandoned?.addEventListener('abort', () => setTimeout(() => stop.abort(), GRACE_MS).unref());
    thread ??= new Worker(script, { workerData, resourceLimits: { maxOldGenerationSizeMb: limits.heapMiB } }).on(
      'error',
      close,
    );
    try {
      thread.postMessage(message);
      return (await once(thread, 'message', { signal: stop.signal }))[0];
    } catch (error) {
      await close();
      if (!stop.signal.aborted && systemCodeOf(error) !== 'ERR_WORKER_OUT_OF_MEMORY') throw error;
      throw new ApiError(
        'too-large',
        `This needs more than ${limits.seconds} s or ${limits.heapMiB} MiB to check. Send it in parts.`,
      );
    } finally {
      clearTimeout(timer);
    }
  }

  return {
    async run(message, abandoned) {
      if (waiting >= limits.waiting) throw busy();
      waiting++;
      const answer = last.then(() => ask(message, abandoned)).finally(() => waiting--);
      last = answer.catch(() => {});
      return answer;
    },
    close,
  };
}

export function busy(): ApiError {
  return new ApiError('busy', 'Too much is waiting to be validated. Try again in a moment.');
}
