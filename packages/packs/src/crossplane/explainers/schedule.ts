import { stringAt } from '@formwork/document';
import type { Block, ExplainContext, Explanation, Phrase } from '@formwork/schemas';
import { parseCron, type Schedule } from '../../kit/cron.ts';
import { DAY, describeDuration, MINUTE, SECOND } from '../../kit/duration.ts';
import { nextRuns } from '../../kit/next-runs.ts';
import { numberAt } from '../../kit/walk.ts';
import { describeConcurrency } from './concurrency.ts';

const RUNS = 8;
const link = { path: ['spec', 'schedule'] };

function describeClock(schedule: Schedule): string {
  if ('every' in schedule)
    return `It runs every ${describeDuration(schedule.every).replace(/^1 (?=\w+$)/, '')}, shown here as if created now.`;
  if (schedule.timeZone) return `Times are in ${schedule.timeZone}.`;
  return "Times are in UTC, as Crossplane's clock usually is. Start the schedule with CRON_TZ=<zone> to choose.";
}

function timeline(schedule: Schedule, runs: readonly number[], now: number): Block {
  const format = new Intl.DateTimeFormat('en-GB', {
    timeZone: ('timeZone' in schedule && schedule.timeZone) || 'UTC',
    weekday: 'short',
    day: 'numeric',
    month: 'short',
    ...(runs.some((run) => run - now > 300 * DAY) && { year: 'numeric' }),
    hour: '2-digit',
    minute: '2-digit',
    ...('every' in schedule && schedule.every % MINUTE > 0 && { second: '2-digit' }),
  });
  const marks = runs.map((at) => ({ at, text: format.format(at), detail: `in ${describeDuration(at - now)}`, link }));
  return { type: 'timeline', marks, spans: [] };
}

function blocksFor({ resource: { object }, now }: ExplainContext): Block[] {
  const parsed = parseCron(stringAt(object, link.path) ?? '');
  const runs = parsed.ok ? nextRuns(parsed.schedule, now, RUNS) : [];
  if (!parsed.ok || runs.length === 0) {
    const text = parsed.ok ? 'No date matches this schedule, so it never runs.' : parsed.problem;
    return [{ type: 'sentences', sentences: [{ text, link, tone: 'bad' }] }];
  }
  const sentences: Phrase[] = [{ text: describeClock(parsed.schedule), link }];
  const path = ['spec', 'startingDeadlineSeconds'];
  const deadline = numberAt(object, path);
  if (deadline !== undefined) {
    const late = `A run that cannot start within ${describeDuration(deadline * SECOND)} is skipped.`;
    sentences.push(
      deadline > 0
        ? { text: late, link: { path } }
        : { text: 'Every run misses its deadline.', link: { path }, tone: 'bad' },
    );
  }
  return [
    timeline(parsed.schedule, runs, now),
    { type: 'sentences', sentences: [...sentences, ...describeConcurrency(object)] },
  ];
}

export function explainSchedule(context: ExplainContext): Explanation[] {
  return [{ id: 'next-runs', title: 'The next runs', blocks: blocksFor(context) }];
}
