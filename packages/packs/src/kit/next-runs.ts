// Apart from the parser, which the first screen needs and which needs no library.
import { Cron } from 'croner';
import type { Schedule } from './cron.ts';
import { SECOND } from './duration.ts';

/** The runs after `from`, in milliseconds: fewer for a date that never comes. A schedule with no zone is read in UTC. */
export function nextRuns(schedule: Schedule, from: number, count: number): number[] {
  if ('every' in schedule) {
    return Array.from({ length: count }, (_, i) => from - (from % SECOND) + (i + 1) * schedule.every);
  }
  const cron = new Cron(schedule.pattern, { timezone: schedule.timeZone ?? 'UTC', domAndDow: schedule.bothDays });
  return cron.nextRuns(count, new Date(from)).map((run) => run.getTime());
}
