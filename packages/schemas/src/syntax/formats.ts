import { isCidr, isEmail, isHostname, isIpv4, isIpv6, isMac, isRequestUri } from './addresses.ts';
import { parseDurationField } from './parse-duration.ts';

export interface Format {
  /** Completes "must be ...". */
  readonly expected: string;
  test(text: string): boolean;
}

function isDate(text: string): boolean {
  const time = /^\d{4}-\d\d-\d\d$/.test(text) ? Date.parse(text) : Number.NaN;
  return !Number.isNaN(time) && new Date(time).toISOString().startsWith(text);
}

function isDateTime(text: string): boolean {
  const [date = '', time = ''] = text.toLowerCase().split('t');
  return isDate(date) && /^([01]\d|2[0-3]):[0-5]\d:[0-5]\d(.\d+)?(z|[+-]\d\d:\d\d)$/.test(time);
}

/** A time as Go decodes one, which is stricter about case than the `date-time` format and looser about the hour. */
function isGoTime(text: string): boolean {
  const time = /^T([01]?\d|2[0-3]):[0-5]\d:[0-5]\d([.,]\d+)?(Z|[+-]([01]\d|2[0-4]):([0-5]\d|60))$/;
  return isDate(text.slice(0, 10)) && time.test(text.slice(10));
}

function isBase64(text: string): boolean {
  return text.length % 4 === 0 && /^[A-Za-z\d+/]+={0,2}$/.test(text);
}

function isIsbn(text: string, shape: RegExp, weight: (place: number) => number, modulus: number): boolean {
  const digits = text.replace(/[\s-]/g, '');
  if (!shape.test(digits)) return false;
  return [...digits].reduce((sum, digit, i) => sum + weight(i) * (digit === 'X' ? 10 : +digit), 0) % modulus === 0;
}

const isIsbn10 = (text: string): boolean => isIsbn(text, /^\d{9}[\dX]$/, (place) => place + 1, 11);
const isIsbn13 = (text: string): boolean => isIsbn(text, /^\d{13}$/, (place) => (place % 2 ? 3 : 1), 10);

const CARD_ISSUERS =
  /^(4\d{12}(\d{3})?|5[1-5]\d{14}|6(011|5\d\d)\d{12}|3[47]\d{13}|3(0[0-5]|[68]\d)\d{11}|(2131|1800|35\d{3})\d{11})$/;

function isCardNumber(text: string): boolean {
  const digits = text.replace(/\D/g, '');
  if (!CARD_ISSUERS.test(digits)) return false;
  const weighted = [...digits].reverse().map((digit, i) => +digit * (i % 2 ? 2 : 1));
  return weighted.reduce((sum, term) => sum + (term > 9 ? term - 9 : term), 0) % 10 === 0;
}

const matching = (expected: string, pattern: RegExp): Format => ({ expected, test: (text) => pattern.test(text) });

function uuid(version = '', variant = 'H'): Format {
  const pattern = `^H{8}-?H{4}-?${version || 'H'}H{3}-?${variant}H{3}-?H{12}$`.replaceAll('H', '[\\da-f]');
  return matching(version ? `a version ${version} UUID` : 'a UUID', new RegExp(pattern, 'i'));
}

const CHANNEL = String.raw`\s*([1-9]?\d|1\d\d|2[0-4]\d|25[0-5])\s*`;

const FORMATS = new Map<string, Format>(
  Object.entries({
    bsonobjectid: matching('an object ID of 24 hexadecimal digits', /^[\da-f]{24}$/i),
    byte: { expected: 'base64 text, with its = padding', test: isBase64 },
    cidr: { expected: 'an address range, such as 192.0.2.0/24', test: isCidr },
    creditcard: { expected: 'a credit card number', test: isCardNumber },
    date: { expected: 'a date, such as 2030-01-31', test: isDate },
    datetime: { expected: 'a date and time with a zone, such as 2030-01-31T12:00:00Z', test: isDateTime },
    duration: {
      expected: 'a duration, such as 45s or 1h30m',
      test: (text: string) => parseDurationField(text) !== undefined,
    },
    email: { expected: 'an email address', test: isEmail },
    hexcolor: matching('a colour, such as #1a2b3c', /^#?([\da-f]{3}){1,2}$/i),
    hostname: { expected: 'a host name, such as www.example.com', test: isHostname },
    ipv4: { expected: 'an IPv4 address, such as 192.0.2.1', test: isIpv4 },
    ipv6: { expected: 'an IPv6 address, such as 2001:db8::1', test: isIpv6 },
    isbn: { expected: 'an ISBN', test: (text: string) => isIsbn10(text) || isIsbn13(text) },
    isbn10: { expected: 'a 10-digit ISBN', test: isIsbn10 },
    isbn13: { expected: 'a 13-digit ISBN', test: isIsbn13 },
    mac: { expected: 'a MAC address, such as 00:00:5e:00:53:01', test: isMac },
    password: { expected: 'a string', test: () => true },
    rgbcolor: matching('a colour, such as rgb(0, 128, 255)', new RegExp(`^rgb\\(${CHANNEL},${CHANNEL},${CHANNEL}\\)$`)),
    ssn: matching('a US social security number', /^\d{3}[- ]\d\d[- ]\d{4}$/),
    uri: { expected: 'an absolute URL or path, such as https://example.com/a', test: isRequestUri },
    uuid: uuid(),
    uuid3: uuid('3'),
    uuid4: uuid('4', '[89ab]'),
    uuid5: uuid('5', '[89ab]'),
  }),
);

/** A string format as the API server checks it. It ignores dashes in the name, and formats that it does not know. */
export function formatFor(name: string | undefined): Format | undefined {
  return name === undefined ? undefined : FORMATS.get(name.replaceAll('-', ''));
}

const GO_TESTS = new Map<string | undefined, Format['test']>([
  ['byte', (text) => /^[\r\n]*$/.test(text) || isBase64(text.replace(/[\r\n]/g, ''))],
  ['date-time', isGoTime],
]);

/** The same for a field of a Go type, where only the formats that decoding itself depends on are checked. */
export function goFormatFor(name: string | undefined): Format | undefined {
  const [format, test] = [formatFor(name), GO_TESTS.get(name)];
  return format && test && { ...format, test };
}
