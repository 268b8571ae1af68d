import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { isTimeZone, parseCron } from '../../src/kit/cron.ts';
import { describeDuration, inHours, parseDuration } from '../../src/kit/duration.ts';
import { nextRuns } from '../../src/kit/next-runs.ts';

describe('durations', () => {
  test.each([
    ['0', 0],
    ['+1.5h', 5_400_000],
    ['-.5s', -500],
    ['1.m', 60_000],
    ['1µs1us', 0.002],
    ['1s1h1ms', 3_601_001],
  ])('%s is %d ms', (text, milliseconds) => {
    expect(parseDuration(text)).toBe(milliseconds);
  });

  test.each(['', '-', '5', '00', '1d', '1H', '1h ', '1 h', '.h', '1h-1m', '1e3s', '2562048h'])(
    '%j is refused',
    (text) => {
      expect(parseDuration(text)).toBeUndefined();
    },
  );

  test('terms add up', () => {
    const term = fc.tuple(fc.nat(9999), fc.constantFrom(['ms', 1], ['s', 1000], ['m', 60_000], ['h', 3_600_000]));
    fc.assert(
      fc.property(fc.array(term, { minLength: 1 }), (terms) => {
        const total = terms.reduce((sum, [count, [, size]]) => sum + count * size, 0);
        expect(parseDuration(terms.map(([count, [unit]]) => count + unit).join(''))).toBeCloseTo(total, 3);
      }),
      { seed: 3 },
    );
  });

  test.each([
    ['90d', '2160h'],
    ['2w', '336h'],
    ['1d12h30m', '36h30m'],
    ['7 days', '168h'],
    ['1y', undefined],
  ])('%s in hours is %s', (text, hours) => {
    expect(inHours(text)).toBe(hours);
  });

  test('are described in their two largest units', () => {
    expect(describeDuration(parseDuration('49h30m'))).toBe('2 days 1 hour');
  });
});

describe('cron', () => {
  // A Wednesday.
  const from = Date.parse('2031-01-01T00:00:00Z');
  const runs = (text) =>
    nextRuns(parseCron(text).schedule, from, 2).map((run) => new Date(run).toISOString().slice(5, 16));

  test.each([
    ['*/20 * * * *', ['01-01T00:20', '01-01T00:40']],
    ['50/5 0 ? JAN *', ['01-01T00:50', '01-01T00:55']],
    ['0 0 * * sat', ['01-04T00:00', '01-11T00:00']],
    ['0 0 2 * sat', ['01-02T00:00', '01-04T00:00']],
    ['0 0 */2 * sat', ['01-03T00:00', '01-04T00:00']],
    ['@weekly', ['01-05T00:00', '01-12T00:00']],
    ['@every 90m', ['01-01T01:30', '01-01T03:00']],
    ['CRON_TZ=Asia/Tokyo @daily', ['01-01T15:00', '01-02T15:00']],
    ['0 0 30 2 *', []],
  ])('%s runs at %j', (text, expected) => {
    expect(runs(text)).toEqual(expected);
  });

  test.each([
    '',
    '* * * *',
    '0 * * * * *',
    '0 0 * * 7',
    '60 * * * *',
    '0 0 0 * *',
    '5-1 * * * *',
    '*/0 * * * *',
    '0 0 L * *',
    '0 0 * * 1#2',
    '1-2-3 * * * *',
    '@reboot',
    '@Daily',
    '@every 1d',
    'TZ=Nowhere * * * * *',
    'TZ=UTC',
  ])('%j is refused', (text) => {
    expect(parseCron(text).ok).toBe(false);
  });

  test('a run is the first minute that fits the fields', () => {
    fc.assert(
      fc.property(fc.nat(59), fc.integer({ min: 1, max: 70 }), fc.nat(23), fc.nat(6), (minute, step, hour, weekday) => {
        const fits = (date) =>
          date.getUTCDay() === weekday &&
          date.getUTCHours() === hour &&
          date.getUTCMinutes() >= minute &&
          (date.getUTCMinutes() - minute) % step === 0;
        let expected = from + 60_000;
        while (!fits(new Date(expected))) expected += 60_000;
        expect(nextRuns(parseCron(`${minute}/${step} ${hour} * * ${weekday}`).schedule, from, 1)).toEqual([expected]);
      }),
      { seed: 3, numRuns: 40 },
    );
  });

  test('time zones are spelt as Go finds them', () => {
    expect(['UTC', 'Europe/Kyiv', 'US/Eastern', 'Etc/GMT+5', 'EST5EDT'].filter((zone) => !isTimeZone(zone))).toEqual(
      [],
    );
    expect(['utc', 'europe/paris', 'Europe/PARIS', 'PST', '+01:00', 'Paris'].filter(isTimeZone)).toEqual([]);
  });
});
