import { setTimeout as sleep } from 'node:timers/promises';
import { listAt, stringAt } from '@formwork/document';
import { ApiError } from '../../api-error.ts';
import type { RemoteObject } from '../remote-object.ts';

const ESTABLISH_TIMEOUT_MS = 60_000;
const POLL_MS = 150;

/** Waits until the cluster serves the kinds that a CRD, or an object that stands for one, defines. */
export async function awaitEstablished(definition: RemoteObject, signal: AbortSignal): Promise<void> {
  const { kind, name } = definition.ref;
  const deadline = Date.now() + ESTABLISH_TIMEOUT_MS;
  for (let delay = POLL_MS; Date.now() < deadline; delay = Math.min(delay * 1.5, 2000)) {
    const conditions = listAt(await definition.get(), ['status', 'conditions']);
    const find = (type: string, status: string): (typeof conditions)[number] | undefined =>
      conditions.find(
        (condition) => stringAt(condition, ['type']) === type && stringAt(condition, ['status']) === status,
      );
    if (find('Established', 'True')) return;
    const rejected = find('NamesAccepted', 'False');
    if (rejected)
      throw new ApiError(
        'conflict',
        `${kind} ${name} was applied, but its names are taken: ${stringAt(rejected, ['message'])}`,
      );
    await sleep(delay, undefined, { signal });
  }
  const message = `${kind} ${name} was applied, but is not established after ${ESTABLISH_TIMEOUT_MS / 1000} s. Check its conditions, then apply again.`;
  throw new ApiError('timeout', message);
}
