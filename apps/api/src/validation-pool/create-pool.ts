import type { KindDefinition } from '@formwork/schemas';
import { createLane, type LaneLimits } from './create-lane.ts';

const SMALL_BODY_BYTES = 256 * 1024;
const LANE_LIMITS: LaneLimits = { waiting: 256, heapMiB: 1024, seconds: 60 };

export interface ValidationPool {
  /** The report as JSON, or undefined for a malformed body. */
  validate(body: Buffer, abandoned: AbortSignal): Promise<string | undefined>;
  close(): Promise<unknown>;
}

/** Large bodies have a thread of their own, so that they hold up no small one. */
export function createPool(script: string, definitions: readonly KindDefinition[]): ValidationPool {
  const small = createLane(script, definitions, LANE_LIMITS);
  const large = createLane(script, definitions, LANE_LIMITS);
  return {
    async validate(body, abandoned) {
      // Starting a thread again costs more than finishing a small body that nobody waits for.
      const report = await (body.length > SMALL_BODY_BYTES ? large.run(body, abandoned) : small.run(body));
      return typeof report === 'string' ? report : undefined;
    },
    close: () => Promise.all([small.close(), large.close()]),
  };
}
