import { isList, isMap, type Value } from '@formwork/document';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';

// Here a bigint is Go's int64 and a number is its float64, since formats and conversions tell the two apart.

const VERB = /%([-+ 0#]*)(?:\[(\d+)\])?(\d{0,4})(?:\.(\d{0,2}))?(?:\[(\d+)\])?(.?)/gsu;
const RADIX: Readonly<Record<string, number>> = { d: 10, b: 2, o: 8, x: 16, X: 16 };

export function goType(value: Value): string {
  if (value === null) return '<nil>';
  if (typeof value === 'object') return isList(value) ? '[]interface {}' : 'map[string]interface {}';
  if (typeof value === 'string') return 'string';
  return typeof value === 'boolean' ? 'bool' : typeof value === 'bigint' ? 'int64' : 'float64';
}

function mapNumbers(value: Value, change: (number: number | bigint) => Value): Value {
  if (isList(value)) return value.map((item) => mapNumbers(item, change));
  if (isMap(value)) return Object.fromEntries(Object.entries(value).map(([key, v]) => [key, mapNumbers(v, change)]));
  return typeof value === 'number' || typeof value === 'bigint' ? change(value) : value;
}

/** As a function receives a value: protobuf has one type of number. */
export const withFloats = (value: Value): Value => mapNumbers(value, Number);

/** As Kubernetes decodes JSON. */
export const withInts = (value: Value): Value => mapNumbers(value, (n) => (Number.isSafeInteger(n) ? BigInt(n) : n));

/** As Formwork reads YAML. */
export const withPlainNumbers = (value: Value): Value =>
  mapNumbers(value, (n) => (Number.isSafeInteger(Number(n)) ? Number(n) : n));

function sortedEntries(map: Readonly<Record<string, Value>>): [string, Value][] {
  return Object.entries(map).sort(([a], [b]) => (a < b ? -1 : 1));
}

/** As `json.Marshal` writes it, which a hash depends on. */
export function goJson(value: Value): string {
  if (isList(value)) return `[${value.map(goJson).join(',')}]`;
  if (isMap(value)) return `{${sortedEntries(value).map(([key, child]) => `${goJson(key)}:${goJson(child)}`)}}`;
  if (typeof value !== 'string') return String(value);
  const escaped = (sign: string): string => `\\u${sign.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return JSON.stringify(value).replace(/[<>&\u2028\u2029]/g, escaped);
}

function exponential(value: number, digits?: number): string {
  return value.toExponential(digits).replace(/e([+-])(\d)$/, 'e$10$2');
}

function formatFloat(value: number, verb: string, digits: number | undefined): string | undefined {
  if (verb === 'f' || verb === 'F') return value.toFixed(digits ?? 6);
  if (verb === 'e') return exponential(value, digits ?? 6);
  if (verb !== 'v' && verb !== 'g') return undefined;
  const rounded = digits ? Number(value.toPrecision(digits)) : value;
  const size = Math.abs(rounded);
  return size !== 0 && (size < 1e-4 || size >= 10 ** (digits || 6)) ? exponential(rounded) : String(rounded);
}

function formatScalar(value: string | number | bigint | boolean, verb: string, digits?: number): string | undefined {
  if (typeof value === 'number') return formatFloat(value, verb, digits);
  if (typeof value === 'boolean') return verb === 'v' || verb === 't' ? String(value) : undefined;
  if (typeof value === 'bigint') {
    const radix = verb === 'v' ? 10 : RADIX[verb];
    const text = radix === undefined ? undefined : value.toString(radix).padStart(digits ?? 0, '0');
    return verb === 'X' ? text?.toUpperCase() : text;
  }
  const text = digits === undefined ? value : [...value].slice(0, digits).join('');
  if (verb === 'x') return bytesToHex(utf8ToBytes(text));
  return verb === 'q' ? JSON.stringify(text) : verb === 's' || verb === 'v' ? text : undefined;
}

/** One value by one verb. Like Go, it writes a verb that does not fit into the result. */
export function show(value: Value, verb = 'v', digits?: number): string {
  const inner = (item: Value): string => (item === null ? '<nil>' : show(item, verb, digits));
  if (verb === 'T') return goType(value);
  if (value === null) return verb === 'v' ? '<nil>' : `%!${verb}(<nil>)`;
  if (isList(value)) return `[${value.map(inner).join(' ')}]`;
  if (isMap(value)) {
    const entries = sortedEntries(value).map(([key, child]) => `${inner(key)}:${inner(child)}`);
    return `map[${entries.join(' ')}]`;
  }
  return formatScalar(value, verb, digits) ?? `%!${verb}(${goType(value)}=${show(value)})`;
}

/** Go's `fmt.Sprintf`, with widths, precisions, argument indexes and the flags `-`, `+` and `0`. */
export function sprintf(format: string, values: readonly Value[]): string {
  let next = 0;
  let reordered = false;
  const text = format.replace(VERB, (_, flags: string, early, width: string, digits, late, verb: string) => {
    if (verb === '%') return '%';
    if (verb === '') return '%!(NOVERB)';
    const index = early ?? late;
    if (index) {
      reordered = true;
      if (values[index - 1] === undefined) return `%!${verb}(BADINDEX)`;
      next = index - 1;
    }
    const value = values[next];
    if (value === undefined) return `%!${verb}(MISSING)`;
    next++;
    const isNumber = typeof value === 'number' || typeof value === 'bigint';
    const plus = isNumber && value >= 0 && flags.includes('+') && verb !== 'v' ? '+' : '';
    const shown = plus + show(value, verb, digits === undefined ? undefined : Number(digits));
    if (flags.includes('-')) return shown.padEnd(Number(width));
    if (!flags.includes('0')) return shown.padStart(Number(width));
    const sign = isNumber && /^[+-]/.test(shown) ? shown.charAt(0) : '';
    return sign + shown.slice(sign.length).padStart(Number(width) - sign.length, '0');
  });
  if (reordered || next >= values.length) return text;
  const extra = values.slice(next).map((value) => (value === null ? '<nil>' : `${goType(value)}=${show(value)}`));
  return `${text}%!(EXTRA ${extra.join(', ')})`;
}
