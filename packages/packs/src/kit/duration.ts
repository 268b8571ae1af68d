export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

// Go takes both the micro sign and the Greek letter mu.
const NANOSECONDS: Readonly<Record<string, number>> = {
  ns: 1,
  us: 1e3,
  '\u00b5s': 1e3,
  '\u03bcs': 1e3,
  ms: 1e6,
  s: 1e9,
  m: 60e9,
  h: 3600e9,
};
const TERM = /(\d+(?:\.\d*)?|\.\d+)(ns|[u\u00b5\u03bc]s|ms|s|m|h)/gy;

/** The milliseconds of a Go duration such as `1h30m`, or undefined where Go would refuse the text. */
export function parseDuration(text: string): number | undefined {
  const unsigned = text.replace(/^[+-]/, '');
  if (unsigned === '0') return 0;
  let nanoseconds = 0;
  let read = 0;
  for (const [term, amount, unit = ''] of unsigned.matchAll(TERM)) {
    nanoseconds += Number(amount) * (NANOSECONDS[unit] ?? 0);
    read += term.length;
  }
  if (read === 0 || read < unsigned.length || nanoseconds > 2 ** 63) return undefined;
  return (Math.round(nanoseconds) / 1e6) * (text.startsWith('-') ? -1 : 1);
}

/** The Go duration meant by one written with days or weeks, such as `2160h` for `90d`. */
export function inHours(text: string): string | undefined {
  const [, amount, unit, rest = ''] = /^(\d+(?:\.\d+)?) ?(d|w)(?:ays?|eeks?)?(.*)$/.exec(text) ?? [];
  if (!amount) return undefined;
  const [, extra = '0', tail = rest] = /^(\d+)h(.*)$/.exec(rest) ?? [];
  const hours = Number(amount) * (unit === 'd' ? 24 : 168) + Number(extra);
  const mended = `${Number(hours.toFixed(6))}h${tail}`;
  return parseDuration(mended) === undefined ? undefined : mended;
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
    if (count > 0) parts.push(`${count} ${name}${count === 1 ? '' : 's'}`);
    rest -= count * size;
  }
  return parts.slice(0, 2).join(' ') || `${rest / SECOND} seconds`;
}
