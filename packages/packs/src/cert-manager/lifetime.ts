import { type Path, stringAt, type Value, valueAt } from '@formwork/document';
import { nextRuns, parseCron, type Schedule } from '../kit/cron.ts';
import { HOUR, parseDuration } from '../kit/duration.ts';
import { numberAt, walk } from '../kit/walk.ts';

const DEFAULT_LIFETIME = 2160 * HOUR;

export function durationAt(root: Value, path: Path): number | undefined {
  return parseDuration(stringAt(root, path) ?? '');
}

/** The lifetime that a Certificate asks for; undefined when its `duration` cannot be read. */
export function askedLifetime(certificate: Value): number | undefined {
  const given = valueAt(certificate, ['spec', 'duration']) ?? null;
  return given === null ? DEFAULT_LIFETIME : durationAt(certificate, ['spec', 'duration']);
}

interface Renewal {
  readonly at: number;
  readonly why: string;
  /** The field that decides it. */
  readonly path: Path;
}

function dueTime(certificate: Value, start: number, end: number): Renewal {
  const lifetime = end - start;
  const before = durationAt(certificate, ['spec', 'renewBefore']) ?? 0;
  if (before > 0 && before < lifetime) {
    return { at: end - before, why: 'as renewBefore asks', path: ['spec', 'renewBefore'] };
  }
  const path = ['spec', 'renewBeforePercentage'];
  const percentage = numberAt(certificate, path) ?? 0;
  if (percentage > 0 && percentage < 100) {
    return { at: end - (lifetime * percentage) / 100, why: `with ${percentage}% of its life to go`, path };
  }
  return { at: end - lifetime / 3, why: 'with a third of its life to go, the default', path: ['spec', 'renewBefore'] };
}

function windowSchedule(window: Value): Schedule | undefined {
  const result = parseCron(`TZ=${stringAt(window, ['timezone']) || 'UTC'} ${stringAt(window, ['cron'])}`);
  return result.ok ? result.schedule : undefined;
}

/** When a certificate that is valid between these times is renewed; undefined when renewal is off. */
export function renewalOf(certificate: Value, start: number, end: number): Renewal | undefined {
  if (stringAt(certificate, ['spec', 'renewal', 'policy']) === 'Disabled') return undefined;
  const due = dueTime(certificate, start, end);
  const openings = walk(certificate, 'spec.renewal.windows.*').flatMap(({ path, value }) => {
    const schedule = windowSchedule(value);
    const length = durationAt(value, ['windowDuration']) ?? 0;
    // The first window that has not closed by the due time.
    const [opens] = schedule && length > 0 ? nextRuns(schedule, due.at - length, 1) : [];
    return opens !== undefined && opens < end ? [{ at: Math.max(opens, due.at), path }] : [];
  });
  const [first] = openings.sort((a, b) => a.at - b.at);
  return first && first.at > due.at ? { ...first, why: 'when the first window opens after it falls due' } : due;
}
