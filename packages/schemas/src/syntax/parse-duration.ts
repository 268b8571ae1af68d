const MICRO = 1000n;
const MILLI = 1000n * MICRO;
const SECOND = 1000n * MILLI;
const HOUR = 3600n * SECOND;

// Go takes both the micro sign and the Greek letter mu.
const GO_UNITS: Readonly<Record<string, bigint>> = {
  ns: 1n,
  us: MICRO,
  '\u00b5s': MICRO,
  '\u03bcs': MICRO,
  ms: MILLI,
  s: SECOND,
  m: 60n * SECOND,
  h: HOUR,
};
const GO_TERM = /(?=\.?\d)(\d*)(?:\.(\d*))?(ns|[u\u00b5\u03bc]s|ms|s|m|h)/gy;

/** The nanoseconds of a Go duration such as `1h30m`. */
export function parseGoDuration(text: string): bigint | undefined {
  const unsigned = text.replace(/^[+-]/, '');
  if (unsigned === '0') return 0n;
  let size = 0n;
  let read = 0;
  for (const [term, whole = '', digits = '', unit = ''] of unsigned.matchAll(GO_TERM)) {
    const fraction = digits.slice(0, 18);
    size += (BigInt(whole + fraction) * (GO_UNITS[unit] ?? 0n)) / 10n ** BigInt(fraction.length);
    read += term.length;
  }
  const nanos = text.startsWith('-') ? -size : size;
  return read > 0 && read === unsigned.length && BigInt.asIntN(64, nanos) === nanos ? nanos : undefined;
}

const WORD_UNITS: readonly (readonly [RegExp, bigint])[] = [
  [/^(ns$|nano)/i, 1n],
  [/^([u\u00b5]s$|micro)/i, MICRO],
  [/^(ms$|milli)/i, MILLI],
  [/^(s$|sec)/i, SECOND],
  [/^(m$|min)/i, 60n * SECOND],
  [/^(hr?$|hour)/i, HOUR],
  [/^(d$|day)/i, 24n * HOUR],
  [/^(wk?$|week)/i, 168n * HOUR],
];

/** The nanoseconds of a field with `format: duration`, which may also say `4d` or `3 weeks`. */
export function parseDurationField(text: string): bigint | undefined {
  const exact = parseGoDuration(text);
  if (exact !== undefined) return exact;
  let total: bigint | undefined;
  for (const [, count = '', word = ''] of text.matchAll(/(?<!\d)(\d+)[\t\n\f\r ]*([A-Za-z\u00b5]+)/g)) {
    if (BigInt(count) >= 2n ** 63n) return undefined;
    const unit = WORD_UNITS.find(([spelling]) => spelling.test(word))?.[1];
    if (unit) total = BigInt.asIntN(64, (total ?? 0n) + BigInt(count) * unit);
  }
  return total;
}
