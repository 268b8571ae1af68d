import { parseDuration, SECOND } from './duration.ts';

/** A schedule in the dialect of Go's robfig/cron, which is narrower than the library's that finds its runs. */
export type Schedule =
  | { readonly every: number }
  | { readonly pattern: string; readonly bothDays: boolean; readonly timeZone: string | undefined };

export type CronResult =
  { readonly ok: true; readonly schedule: Schedule } | { readonly ok: false; readonly problem: string };

interface FieldRange {
  readonly name: string;
  readonly min: number;
  readonly max: number;
  readonly words?: readonly string[];
}

const FIELDS: readonly FieldRange[] = [
  { name: 'minute', min: 0, max: 59 },
  { name: 'hour', min: 0, max: 23 },
  { name: 'day of the month', min: 1, max: 31 },
  { name: 'month', min: 1, max: 12, words: 'jan feb mar apr may jun jul aug sep oct nov dec'.split(' ') },
  { name: 'weekday', min: 0, max: 6, words: 'sun mon tue wed thu fri sat'.split(' ') },
];

const SHORTHANDS = new Map([
  ['@yearly', '0 0 1 1 *'],
  ['@annually', '0 0 1 1 *'],
  ['@monthly', '0 0 1 * *'],
  ['@weekly', '0 0 * * 0'],
  ['@daily', '0 0 * * *'],
  ['@midnight', '0 0 * * *'],
  ['@hourly', '0 * * * *'],
]);

/** Whether Go finds the zone. `Intl` alone also takes offsets, any letter case and abbreviations such as PST. */
export function isTimeZone(name: string): boolean {
  if (name === 'Local') return true;
  if (!/^[A-Z][\w+-]*(\/[A-Z][\w+-]*)*$/.test(name)) return false;
  if (name.length === 3) return /^(UTC|UCT|GMT|[CEMW]ET|[EHM]ST|PRC|RO[CK])$/.test(name);
  try {
    const known = new Intl.DateTimeFormat('en', { timeZone: name }).resolvedOptions().timeZone;
    return known === name || known.toLowerCase() !== name.toLowerCase();
  } catch {
    return false;
  }
}

function readValue(text: string, { min, words = [] }: FieldRange): number {
  const index = words.indexOf(text.toLowerCase());
  if (index >= 0) return min + index;
  return /^\+?\d+$/.test(text) ? Number(text) : Number.NaN;
}

/** The values of one part of a comma list, or what is wrong with it. */
function expand(part: string, field: FieldRange): number[] | string {
  const [, range, stepText] = /^([^/]+)(?:\/(\+?\d+))?$/.exec(part) ?? [];
  const [first = '', last, ...extra] = range?.split('-') ?? [];
  const any = first === '*' || first === '?';
  const low = any ? field.min : readValue(first, field);
  const high = any || (stepText && last === undefined) ? field.max : readValue(last ?? first, field);
  const step = Number(stepText ?? 1);
  if (extra.length > 0 || !(low >= field.min && low <= field.max && high <= field.max)) {
    const words = field.words ? ` or ${field.words[0]} to ${field.words.at(-1)}` : '';
    return `The ${field.name} takes ${field.min} to ${field.max}${words}, as values, ranges or steps; "${part}" is none of these.`;
  }
  if (low > high) return `The ${field.name} range "${part}" runs backwards. Split it in two.`;
  if (step === 0) return `The step in the ${field.name} must be above 0.`;
  return Array.from({ length: Math.floor((high - low) / step) + 1 }, (_, i) => low + (i && i * step));
}

function parseFields(text: string, timeZone: string | undefined): CronResult {
  const texts = text.split(/\s+/).filter(Boolean);
  if (texts.length !== FIELDS.length) {
    const problem = `A schedule has five fields (minute, hour, day, month, weekday), but this has ${texts.length}.`;
    return { ok: false, problem };
  }
  const parts = texts.map((field) => [...new Set(field.split(',').filter(Boolean))]);
  const lists: string[] = [];
  for (const [index, field] of FIELDS.entries()) {
    const values = (parts[index]?.length ? parts[index] : [',']).flatMap<number | string>((part) =>
      expand(part, field),
    );
    const problem = values.find((value) => typeof value === 'string');
    if (problem) return { ok: false, problem };
    lists.push([...new Set(values)].join(','));
  }
  // When both day fields are restricted, either one is enough. A step above 1 counts as a restriction.
  const bothDays = [parts[2], parts[4]].flat().some((part) => /^[*?](\/1)?$/.test(part ?? ''));
  return { ok: true, schedule: { pattern: lists.join(' '), bothDays, timeZone } };
}

export function splitZone(text: string): { zone: string | undefined; body: string } {
  const [, zone, rest] = /^(?:CRON_)?TZ=([^ ]*)(.*)$/s.exec(text) ?? [];
  return { zone, body: rest?.trim() ?? text };
}

export function withoutShorthand(body: string): string {
  return SHORTHANDS.get(body) ?? body;
}

export function parseCron(text: string): CronResult {
  const { zone, body } = splitZone(text);
  if (zone && !isTimeZone(zone)) {
    return { ok: false, problem: `"${zone}" is not a time zone. Use a name such as Europe/Paris.` };
  }
  if (body.startsWith('@every ')) {
    const every = parseDuration(body.slice('@every '.length));
    if (every === undefined) return { ok: false, problem: '@every takes a duration in h, m or s, such as 1h30m.' };
    return { ok: true, schedule: { every: Math.max(SECOND, every - (every % SECOND)) } };
  }
  if (body.startsWith('@') && !SHORTHANDS.has(body)) {
    return { ok: false, problem: `Use one of ${[...SHORTHANDS.keys()].join(', ')} or @every with a duration.` };
  }
  return parseFields(withoutShorthand(body), zone && zone !== 'Local' ? zone : undefined);
}
