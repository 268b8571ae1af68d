export type Scalar = null | boolean | number | bigint | string;

const spellings = (word: string): string[] => [word, word.toUpperCase(), word.replace(/[a-z]/, (c) => c.toUpperCase())];
const meaning = (words: string, value: Scalar): [string, Scalar][] =>
  words.split(' ').flatMap((word) => spellings(word).map((spelling): [string, Scalar] => [spelling, value]));

const WORDS = new Map<string, Scalar>([
  ...meaning('y yes true on', true),
  ...meaning('n no false off', false),
  ...meaning('~ null', null),
  ...meaning('.inf +.inf', Infinity),
  ...meaning('-.inf', -Infinity),
  ['.nan', NaN],
  ['.NaN', NaN],
  ['.NAN', NaN],
  ['', null],
]);
const LONGEST_WORD = 5;

const INTEGER = /^([-+]?)(0x[\da-f]+|0o[0-7]+|0b[01]+|0[0-7]*|[1-9]\d*)$/i;
const FLOAT = /^[-+]?(?:\.\d+|\d+(?:\.\d*)?)(?:e[-+]?\d+)?$/i;
const INT64 = 2n ** 63n;

/** Reads an unquoted scalar as kubectl does. Infinity and NaN come back as they are, for the caller to refuse. */
export function resolvePlain(source: string): Scalar {
  const word = source.length <= LONGEST_WORD ? WORDS.get(source) : undefined;
  if (word !== undefined) return word;
  if (!/^[-+.\d]/.test(source)) return source;
  if (/^[1-9]\d{0,14}$/.test(source)) return Number(source);
  // After a leading dot, Go takes an underscore only between two digits.
  const digits = source[0] === '.' ? source.replace(/(?<=\d)_(?=\d)/g, '') : source.replaceAll('_', '');
  return resolveInteger(digits) ?? resolveFloat(digits) ?? source;
}

function resolveInteger(digits: string): number | bigint | undefined {
  // No 64-bit integer is longer, and converting an endless one would take quadratic time.
  const [, sign, body] = (digits.length < 100 && INTEGER.exec(digits)) || [];
  if (body === undefined) return undefined;
  const size = BigInt(body.replace(/^0(?=\d)/, '0o'));
  const value = sign === '-' ? -size : size;
  return value >= -INT64 && value < (sign ? INT64 : 2n * INT64) ? exactNumber(value) : undefined;
}

function resolveFloat(digits: string): number | bigint | undefined {
  const value = FLOAT.test(digits) ? Number(digits) : NaN;
  return Number.isFinite(value) ? exactNumber(value) : undefined;
}

/** The number that reaches the server: a `bigint` for integers between 2^53 and 2^63, and otherwise a float. */
export function exactNumber(value: number | bigint): number | bigint {
  const float = Number(value) + 0;
  if (Number.isSafeInteger(float) || !(Math.abs(float) <= 2 ** 63) || !Number.isInteger(float)) return float;
  const integer = BigInt(String(value));
  return integer >= -INT64 && integer < INT64 ? integer : float;
}

/** The JSON key that kubectl makes of an unquoted key: `on` becomes "true" and `1.10` becomes "1.1". It has none for an unsigned 64-bit integer. */
export function keyName(key: boolean | number | bigint, source: string): string | undefined {
  if (typeof key === 'boolean' || resolveInteger(source.replaceAll('_', '')) !== undefined) {
    return typeof key === 'number' && key >= 2 ** 63 ? undefined : String(key);
  }
  return floatKeyName(Number(key));
}

function floatKeyName(key: number): string {
  if (!Number.isFinite(Math.fround(key))) return Number.isNaN(key) ? '.nan' : `${key < 0 ? '-' : ''}.inf`;
  // Go prints a float key with the fewest digits that tell it apart in 32 bits.
  let digits = 1;
  while (digits < 9 && Math.fround(Number(key.toPrecision(digits))) !== Math.fround(key)) digits++;
  const short = Number(Math.fround(key).toPrecision(digits));
  const plain = short === 0 || (Math.abs(short) >= 1e-4 && Math.abs(short) < 1e6);
  return plain ? String(short) : short.toExponential().replace(/(?<=e[-+])\d$/, '0$&');
}
