import { listAt, stringAt, type Value, type ValueMap, valueAt } from '@formwork/document';
import type { LiveCondition, LiveEvent } from '../../contract/apply.ts';
import type { Scrub } from '../report/hide-secrets.ts';

const MAX_MESSAGE_LENGTH = 2000;

export function conditionsOf(object: ValueMap, scrub: Scrub): LiveCondition[] {
  const generation = valueAt(object, ['metadata', 'generation']);
  return listAt(object, ['status', 'conditions']).map((condition) => {
    const observed = valueAt(condition, ['observedGeneration']) ?? valueAt(object, ['status', 'observedGeneration']);
    return {
      type: stringAt(condition, ['type']) ?? '',
      status: stringAt(condition, ['status']) ?? 'Unknown',
      reason: stringAt(condition, ['reason']),
      message: messageIn(condition, scrub) || undefined,
      time: stringAt(condition, ['lastTransitionTime']),
      outdated: typeof observed === 'number' && typeof generation === 'number' && observed < generation,
    };
  });
}

/** What the deletion of an object waits for. Undefined for one that is not being deleted. */
export function pendingFinalizers(object: ValueMap): string[] | undefined {
  if (!valueAt(object, ['metadata', 'deletionTimestamp'])) return undefined;
  return listAt(object, ['metadata', 'finalizers']).map(String);
}

export function summarizeEvent(event: ValueMap, scrub: Scrub): LiveEvent {
  const times = [['series', 'lastObservedTime'], ['lastTimestamp'], ['eventTime'], ['metadata', 'creationTimestamp']];
  return {
    uid: stringAt(event, ['metadata', 'uid']) ?? '',
    objectUid: stringAt(event, ['involvedObject', 'uid']) ?? '',
    warning: event.type === 'Warning',
    reason: stringAt(event, ['reason']) ?? '',
    message: messageIn(event, scrub),
    count: Number(valueAt(event, ['series', 'count']) ?? event.count ?? 1),
    time: times.map((path) => stringAt(event, path)).find(Boolean),
  };
}

function messageIn(holder: Value, scrub: Scrub): string {
  return scrub(stringAt(holder, ['message']) ?? '').slice(0, MAX_MESSAGE_LENGTH);
}
