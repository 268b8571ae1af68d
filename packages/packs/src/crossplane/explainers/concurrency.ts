import { stringAt, type ValueMap } from '@formwork/document';
import type { Phrase } from '@formwork/schemas';
import { numberAt } from '../../kit/walk.ts';

const WHILE_RUNNING = new Map([
  ['Forbid', 'no new one starts'],
  ['Replace', 'it is deleted and a new one starts'],
]);

/** What a CronOperation or WatchOperation does about its earlier Operations. */
export function describeConcurrency(object: ValueMap): Phrase[] {
  const policy = ['spec', 'concurrencyPolicy'];
  const successes = ['spec', 'successfulHistoryLimit'];
  const effect = WHILE_RUNNING.get(stringAt(object, policy) ?? '') ?? 'a new one starts beside it';
  const failures = numberAt(object, ['spec', 'failedHistoryLimit']) ?? 1;
  return [
    { text: `If an earlier Operation is still running, ${effect}.`, link: { path: policy } },
    {
      text: `Of finished Operations, the last ${numberAt(object, successes) ?? 3} that succeeded and ${failures} that failed are kept.`,
      link: { path: successes },
    },
  ];
}
