import type { KindDefinition } from '@formwork/schemas';
import { ApiError } from '../api-error.ts';
import type { LocationSettings } from '../schemas/schema-locations.ts';
import { createLane, type LaneLimits } from './create-lane.ts';

export const SMALL_BODY_BYTES = 256 * 1024;
const LANE_LIMITS: LaneLimits = { waiting: 256, heapMiB: 1024, seconds: 60 };
/** A small body that takes longer than this starts again among the large ones. */
const QUICK_SECONDS = 3;

/** What a thread checks by. */
export interface ThreadSetup {
  readonly definitions: readonly KindDefinition[];
  readonly settings: LocationSettings;
}

export interface ValidationPool {
  /** The report as JSON, or undefined for a malformed body. */
  validate(body: Buffer, abandoned: AbortSignal): Promise<string | undefined>;
  close(): Promise<unknown>;
}

/** Large and slow bodies have a thread of their own, so that they hold up no quick one. */
export function createPool(script: string, setup: ThreadSetup, quickSeconds = QUICK_SECONDS): ValidationPool {
  const quick = createLane(script, setup, { ...LANE_LIMITS, seconds: quickSeconds });
  const slow = createLane(script, setup, LANE_LIMITS);

  async function run(body: Buffer, abandoned: AbortSignal): Promise<unknown> {
    try {
      if (body.length <= SMALL_BODY_BYTES) return await quick.run(body, abandoned);
    } catch (error) {
      if (!(error instanceof ApiError && error.code === 'too-large')) throw error;
    }
    return slow.run(body, abandoned);
  }

  return {
    async validate(body, abandoned) {
      const report = await run(body, abandoned);
      // A thread can pass on only a plain Error, which it does when a schema location fails.
      if (report instanceof Error) throw new ApiError('unreachable', report.message);
      return typeof report === 'string' ? report : undefined;
    },
    close: () => Promise.all([quick.close(), slow.close()]),
  };
}
