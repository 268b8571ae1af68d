import { finished, type Readable } from 'node:stream';
import { ApiError } from '../api-error.ts';
import { BODY_BYTES, BODY_TOO_LARGE } from '../http/limits.ts';
import { busy } from './create-lane.ts';
import { SMALL_BODY_BYTES } from './create-pool.ts';

const HELD_BYTES = 128 * 1024 * 1024;
/** Only small bodies may use this much more, so that large ones cannot crowd them out. */
const RESERVED_BYTES = 16 * 1024 * 1024;

type WithBody = <T>(stream: Readable, use: (body: Buffer) => Promise<T>) => Promise<T>;

interface Upload {
  length: number;
  refuse(error: ApiError): void;
}

/**
 * Reads bodies against one budget, counted as bytes arrive, since a caller need not state the length.
 * When it runs out, the largest unfinished upload is refused, so a caller that pauses cannot keep others out.
 */
export function createBodyBudget(): WithBody {
  let held = 0;
  const unfinished = new Set<Upload>();

  function makeRoom(upload: Upload): void {
    const limit = HELD_BYTES + (upload.length <= SMALL_BODY_BYTES ? RESERVED_BYTES : 0);
    while (held > limit && unfinished.has(upload)) {
      [...unfinished].reduce((largest, other) => (other.length > largest.length ? other : largest)).refuse(busy());
    }
  }

  function read(stream: Readable): Promise<Buffer> {
    return new Promise((resolve, reject) => {
      const chunks: Buffer[] = [];
      const upload: Upload = {
        length: 0,
        refuse(error) {
          if (!unfinished.delete(upload)) return;
          held -= upload.length;
          chunks.length = 0;
          reject(error);
        },
      };
      unfinished.add(upload);
      // The rest of a refused body is read and dropped, as a client reads its answer only once it has sent everything.
      stream.on('data', (chunk: Buffer) => {
        if (!unfinished.has(upload)) return;
        chunks.push(chunk);
        upload.length += chunk.length;
        held += chunk.length;
        if (upload.length > BODY_BYTES) upload.refuse(new ApiError('too-large', BODY_TOO_LARGE));
        else makeRoom(upload);
      });
      finished(stream, (error) => {
        if (error) upload.refuse(new ApiError('bad-request', 'The body was cut short.'));
        else if (unfinished.delete(upload)) resolve(Buffer.concat(chunks.splice(0)));
      });
    });
  }

  return async (stream, use) => {
    const body = await read(stream);
    try {
      return await use(body);
    } finally {
      held -= body.length;
    }
  };
}
