import { counted, parseGoDuration } from '@formwork/schemas';

export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

/** The milliseconds of a Go duration such as `1h30m`, or undefined where Go would refuse the text. */
export function parseDuration(text: string): number | undefined {
  const nanoseconds = parseGoDuration(text);
  return nanoseconds === undefined ? undefined : Number(nanoseconds) / 1e6;
}

/** The Go duration meant by one written with days or weeks, such as `2160h` for `90d`. */
export function inHours(text: string): string | undefined {
  const [, amount, unit, rest = ''] = /^(\d+(?:\.\d+)?) ?(d|w)(?:ays?|eeks?)?(.*)$/.exec(text) ?? [];
  if (!amount) return undefined;
  const [, extra = '0', tail = rest] = /^(\d+)h(.*)$/.exec(rest) ?? [];
  const hours = Number(amount) * (unit === 'd' ? 24 : 168) + Number(extra);
  const fixed = `${Number(hours.toFixed(6))}h${tail}`;
  return parseDuration(fixed) === undefined ? undefined : fixed;
}

const UNITS = [
  ['day', DAY],
  ['hour', HOUR],
  ['minute', MINUTE],
  ['second', SECOND],
] as const;

/** A length of time in its two largest units, such as `29 days 12 hours`. */
export function describeDuration(milliseconds: number): string {
  const parts: string[] = [];
  let rest = Math.abs(milliseconds);
  for (const [name, size] of UNITS) {
    const count = Math.floor(rest / size);
    if (count > 0) parts.push(counted(count, name));
    rest -= count * size;
  }
  return parts.slice(0, 2).join(' ') || `${rest / SECOND} seconds`;
}
