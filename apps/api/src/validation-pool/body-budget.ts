import type { Readable } from 'node:stream';
import { ApiError } from '../api-error.ts';
import { BODY_BYTES, BODY_TOO_LARGE } from '../http/limits.ts';
import { busy } from './create-lane.ts';

const HELD_BYTES = 128 * 1024 * 1024;

type WithBody = <T>(stream: Readable, use: (body: Buffer) => Promise<T>) => Promise<T>;

/** Reads bodies against one budget, counted as bytes arrive, since a caller need not state the length. */
export function createBodyBudget(): WithBody {
  let held = 0;
  return async (stream, use) => {
    const chunks: Buffer[] = [];
    let length = 0;
    try {
      for await (const chunk of stream.iterator({ destroyOnReturn: false })) {
        chunks.push(chunk);
        length += chunk.length;
        held += chunk.length;
        if (length > BODY_BYTES) throw new ApiError('too-large', BODY_TOO_LARGE);
        if (held > HELD_BYTES) throw busy();
      }
      return await use(Buffer.concat(chunks.splice(0)));
    } catch (error) {
      throw error === stream.errored ? new ApiError('bad-request', 'The body was cut short.') : error;
    } finally {
      held -= length;
      // A client that is still sending reads the refusal only once the rest is taken off its hands.
      stream.resume();
    }
  };
}
