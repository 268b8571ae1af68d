import type { Splice } from './types.ts';

/** The smallest one range that turns `before` into `after`. It never splits a CRLF or a surrogate pair. */
export function spliceBetween(before: string, after: string): Splice {
  const shorter = Math.min(before.length, after.length);
  let start = commonRun(shorter, (from, to) => before.slice(from, to) === after.slice(from, to));
  if (splitsPair(before, start) || splitsPair(after, start)) start--;
  const ending = (text: string, from: number, to: number): string => text.slice(text.length - to, text.length - from);
  let tail = commonRun(shorter - start, (from, to) => ending(before, from, to) === ending(after, from, to));
  if (tail > 0 && (splitsPair(before, before.length - tail) || splitsPair(after, after.length - tail))) tail--;
  return { start, end: before.length - tail, text: after.slice(start, after.length - tail) };
}

/** Compares ever shorter slices, because the engine compares a slice far faster than a loop compares characters. */
function commonRun(limit: number, matches: (from: number, to: number) => boolean): number {
  let length = 0;
  for (let step = 4096; step >= 1; step /= 8) {
    while (length + step <= limit && matches(length, length + step)) length += step;
  }
  return length;
}

function splitsPair(text: string, offset: number): boolean {
  return offset > 0 && /^(?:\r\n|[\uD800-\uDBFF][\uDC00-\uDFFF])/.test(text.slice(offset - 1, offset + 1));
}
