import { type Datum, TemplateError } from './syntax.ts';

interface BuiltIn {
  readonly least: number;
  readonly most?: number;
  /** Absent for a function that is not rendered here, and for `and` and `or`, which evaluate lazily. */
  readonly run?: (...values: Datum[]) => Datum;
}

const HTML: Readonly<Record<string, string>> = {
  '<': '&lt;',
  '>': '&gt;',
  '&': '&amp;',
  '"': '&#34;',
  "'": '&#39;',
  '\0': '\ufffd',
};

export function isTrue(value: Datum): boolean {
  return typeof value === 'object' ? value.size > 0 : Boolean(value);
}

export function sortedEntries(map: ReadonlyMap<string, string>): [string, string][] {
  return [...map].sort(([a], [b]) => (a < b ? -1 : 1));
}

/** As Go's `%v` prints it. */
export function show(value: Datum): string {
  if (typeof value !== 'object') return String(value ?? '<nil>');
  const pairs = sortedEntries(value).map((pair) => pair.join(':'));
  return `map[${pairs.join(' ')}]`;
}

function print(...values: Datum[]): string {
  const isText = (i: number): boolean => typeof values[i] === 'string';
  return values.map((value, i) => (i === 0 || isText(i) || isText(i - 1) ? '' : ' ') + show(value)).join('');
}

function printf(format: Datum, ...values: Datum[]): string {
  if (typeof format !== 'string') throw new TemplateError('printf needs a format string first');
  let used = 0;
  const text = format.replace(/%(?:\.(\d{1,6}))?(.?)/gs, (whole, precision: string | undefined, verb: string) => {
    if (whole === '%%') return '%';
    const value = values[used++];
    if (typeof value === 'string') {
      const cut = precision ? [...value].slice(0, Number(precision)).join('') : value;
      if (verb === 's' || verb === 'v') return cut;
      if (verb === 'q' && /^[ -~\n\r\t]*$/.test(cut)) return JSON.stringify(cut);
    }
    if (used <= values.length && (whole === '%v' || (whole === '%d' && typeof value === 'number'))) return show(value);
    throw new TemplateError(`printf's ${whole} with this value`, 'unsupported');
  });
  if (used < values.length) throw new TemplateError('printf with more values than verbs', 'unsupported');
  return text;
}

function same(a: Datum, b: Datum): boolean {
  if (a === undefined || b === undefined) return a === b;
  if (typeof a !== typeof b || typeof a === 'object') throw new TemplateError('it compares values of different types');
  return a === b;
}

function less(a: Datum, b: Datum): boolean {
  if (typeof a === 'string' && typeof b === 'string') return a < b;
  if (typeof a === 'number' && typeof b === 'number') return a < b;
  throw new TemplateError('only two strings or two numbers can be ordered');
}

function length(value: Datum): number {
  if (typeof value === 'object') return value.size;
  if (typeof value !== 'string') throw new TemplateError('len needs a string');
  return new TextEncoder().encode(value).length;
}

function offset(value: Datum, most: number): number {
  if (typeof value !== 'number') throw new TemplateError('a position in a string must be a number');
  if (value < 0 || value > most) throw new TemplateError(`position ${value} is outside the text`, 'range');
  return value;
}

function index(item: Datum, ...keys: Datum[]): Datum {
  if (item === undefined) throw new TemplateError('index needs a value to look into');
  return keys.reduce<Datum>((value, key) => {
    if (typeof value === 'object' && typeof key === 'string') return value.get(key) ?? '';
    if (typeof value !== 'string') throw new TemplateError('index needs the captures and a name');
    offset(key, length(value) - 1);
    throw new TemplateError('a single byte of a string', 'unsupported');
  }, item);
}

function slice(text: Datum, ...positions: Datum[]): string {
  if (typeof text !== 'string') throw new TemplateError('slice needs a string');
  const bytes = new TextEncoder().encode(text);
  const [start = 0, end = bytes.length] = positions.map((position) => offset(position, bytes.length));
  return new TextDecoder().decode(bytes.subarray(offset(start, end), end));
}

/** Go's escaping functions print a missing value as a bare action does. */
function escaping(pattern: RegExp, replace: (found: string) => string): BuiltIn {
  return { least: 0, run: (...values) => print(...values.map((v) => v ?? '<no value>')).replace(pattern, replace) };
}

function percentEncode(character: string): string {
  if (character === ' ') return '+';
  const bytes = [...new TextEncoder().encode(character)];
  return bytes.map((byte) => `%${byte.toString(16).toUpperCase().padStart(2, '0')}`).join('');
}

const comparing = (run: (a: Datum, b: Datum) => boolean): BuiltIn => ({ least: 2, most: 2, run });

const BUILT_INS: Readonly<Record<string, BuiltIn>> = {
  and: { least: 1 },
  or: { least: 1 },
  call: { least: 1 },
  js: { least: 0 },
  not: { least: 1, most: 1, run: (value) => !isTrue(value) },
  len: { least: 1, most: 1, run: length },
  index: { least: 1, run: index },
  slice: { least: 1, most: 3, run: slice },
  print: { least: 0, run: print },
  printf: { least: 1, run: printf },
  println: { least: 0, run: (...values) => `${values.map(show).join(' ')}\n` },
  html: escaping(/[<>&"'\0]/g, (found) => HTML[found] ?? found),
  urlquery: escaping(/[^\w.~-]/gu, percentEncode),
  eq: { least: 2, run: (first, ...others) => others.some((other) => same(first, other)) },
  ne: comparing((a, b) => !same(a, b)),
  lt: comparing(less),
  le: comparing((a, b) => !less(b, a)),
  gt: comparing((a, b) => less(b, a)),
  ge: comparing((a, b) => !less(a, b)),
};

export function isBuiltIn(name: string): boolean {
  return Object.hasOwn(BUILT_INS, name);
}

/** Arguments are thunks, because `and` and `or` stop at the first that decides. */
export function callBuiltIn(name: string, thunks: readonly (() => Datum)[]): Datum {
  const { least = 0, most = Number.POSITIVE_INFINITY, run } = BUILT_INS[name] ?? {};
  if (thunks.length < least || thunks.length > most) {
    throw new TemplateError(`${name} is given too ${thunks.length < least ? 'few' : 'many'} values`);
  }
  if (run) return run(...thunks.map((thunk) => thunk()));
  if (name !== 'and' && name !== 'or') throw new TemplateError(`the function ${name}`, 'unsupported');
  let value: Datum;
  for (const thunk of thunks) {
    value = thunk();
    if (isTrue(value) === (name === 'or')) break;
  }
  return value;
}
