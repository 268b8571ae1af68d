import { type Path, stringAt, type Value, valueAt } from '@formwork/document';
import { parseCron, type Schedule } from '../kit/cron.ts';
import { HOUR, parseDuration } from '../kit/duration.ts';
import { nextRuns } from '../kit/next-runs.ts';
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

export interface Renewal {
  readonly at: number;
  readonly why: string;
  /** The field that decides it. */
  readonly path: Path;
  /** No renewal window is open between the time that it falls due and expiry. */
  readonly missesWindows?: boolean;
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

interface Window {
  readonly path: Path;
  readonly schedule: Schedule;
  readonly length: number;
}

/** Undefined if one cannot be read, which has a finding of its own. */
function windowsOf(certificate: Value): Window[] | undefined {
  const written = walk(certificate, 'spec.renewal.windows.*');
  const windows = written.flatMap(({ path, value }) => {
    const cron = parseCron(`TZ=${stringAt(value, ['timezone']) || 'UTC'} ${stringAt(value, ['cron'])}`);
    const length = durationAt(value, ['windowDuration']) ?? 0;
    return cron.ok && length > 0 ? [{ path, schedule: cron.schedule, length }] : [];
  });
  return windows.length > 0 && windows.length === written.length ? windows : undefined;
}

/** The earliest window that has not closed by this time, and when it opens. */
function nextWindow(windows: readonly Window[], time: number): (Window & { opens: number }) | undefined {
  const next = windows.flatMap((window) =>
    nextRuns(window.schedule, time - window.length, 1).map((opens) => ({ ...window, opens })),
  );
  return next.sort((a, b) => a.opens - b.opens)[0];
}

function isDisabled(certificate: Value): boolean {
  return stringAt(certificate, ['spec', 'renewal', 'policy']) === 'Disabled';
}

/** When a certificate that is valid between these times is renewed; undefined when renewal is off. */
export function renewalOf(certificate: Value, start: number, end: number): Renewal | undefined {
  if (isDisabled(certificate)) return undefined;
  const due = dueTime(certificate, start, end);
  const windows = windowsOf(certificate);
  if (!windows) return due;
  const next = nextWindow(windows, due.at);
  // cert-manager waits for a window until one window's length after expiry, and otherwise ignores them.
  if (!next || next.opens > end + next.length) return { ...due, missesWindows: true };
  if (next.opens <= due.at) return due;
  const why = 'when the first window opens after it falls due';
  return { at: next.opens, path: next.path, why, missesWindows: next.opens >= end };
}

/** Rules have no clock, and schedules repeat, so any date will do. */
const SAMPLE_START = Date.UTC(2030, 0, 1);
const SAMPLES = 24;

/** The time from falling due to expiry, if the windows can stay shut for all of it. A rare gap may go unnoticed. */
export function renewalPeriodWithoutWindow(certificate: Value): number | undefined {
  const lifetime = askedLifetime(certificate) ?? 0;
  const windows = windowsOf(certificate);
  if (!windows || lifetime <= 0 || isDisabled(certificate)) return undefined;
  const period = lifetime - dueTime(certificate, 0, lifetime).at;
  for (let sample = 0, due = SAMPLE_START; sample < SAMPLES; sample++) {
    const next = nextWindow(windows, due);
    if (!next || next.opens >= due + period) return period;
    due = Math.max(next.opens + next.length, due + period / 2);
  }
  return undefined;
}
