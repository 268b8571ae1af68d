import type { LiveCondition } from '@formwork/api/contract/apply';
import type { LiveFacts, LiveStatus, Tone } from './store.ts';

/** The condition types that by convention speak for a whole object, the most telling first. */
const OVERALL = [
  'Ready',
  'Available',
  'Established',
  'Complete',
  'Succeeded',
  'Healthy',
  'Programmed',
  'Accepted',
  'Synced',
];
const BAD_WHEN_TRUE = /^(Stalled|Degraded|Denied|InvalidRequest)$|(Failed|Failure|Error|Pressure|Unavailable)$/;
const GOOD_PHASE = /^(Active|Bound|Running|Succeeded)$/;
const BAD_PHASE = /^(Failed|Lost)$/;

export function toneOf({ type, status, reason, outdated }: LiveCondition): Tone {
  if (outdated || (status !== 'True' && status !== 'False')) return 'unknown';
  // A Deployment whose rollout is stuck stays Available on its old pods.
  if (reason === 'ProgressDeadlineExceeded') return 'error';
  if (BAD_WHEN_TRUE.test(type)) return status === 'True' ? 'error' : 'neutral';
  if (!OVERALL.includes(type)) return 'neutral';
  return status === 'True' ? 'success' : 'error';
}

export function summarizeStatus({
  uid,
  phase,
  conditions,
  deleting,
  events,
  problems,
}: LiveFacts): LiveStatus['summary'] {
  if (problems.status)
    return { tone: 'unknown', label: uid === undefined ? 'No status' : 'Status is stale', detail: problems.status };
  if (uid === undefined) return { tone: 'unknown', label: 'Reading the status' };
  if (uid === null) return { tone: 'warning', label: 'Not in the cluster', detail: 'It has been deleted.' };
  if (deleting) {
    const detail = deleting.length > 0 ? `It waits for ${deleting.join(', ')}.` : undefined;
    return { tone: 'warning', label: 'Being deleted', detail };
  }
  const ranked = [
    ...OVERALL.flatMap((wanted) => conditions.filter(({ type }) => type === wanted)),
    ...conditions.filter(({ type }) => !OVERALL.includes(type)),
  ];
  const telling =
    ranked.find((condition) => toneOf(condition) === 'error') ?? ranked.find(({ type }) => OVERALL.includes(type));
  if (telling) {
    const { type, status, reason, message, outdated } = telling;
    if (outdated)
      return { tone: 'unknown', label: 'Waiting for the controller', detail: 'It has not seen the latest change yet.' };
    const label = status === 'True' ? type : status === 'False' ? `Not ${type.toLowerCase()}` : `${type} is unknown`;
    const detail =
      status === 'True' && toneOf(telling) === 'success' ? message : [reason, message].filter(Boolean).join(': ');
    return { tone: toneOf(telling), label, detail };
  }
  const [latest] = events;
  if (latest?.warning) return { tone: 'warning', label: latest.reason || 'Warning', detail: latest.message };
  if (phase)
    return { tone: GOOD_PHASE.test(phase) ? 'success' : BAD_PHASE.test(phase) ? 'error' : 'neutral', label: phase };
  return {
    tone: 'neutral',
    label: 'In the cluster',
    detail: conditions.length === 0 ? 'It reports no conditions.' : undefined,
  };
}
