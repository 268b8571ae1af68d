import { type Path, stringAt, type Value } from '@formwork/document';

export const COMMON_NAME = '2.5.4.3';

/** The keys that cert-manager knows by name, with their object identifiers. */
export const NAME_KEYS = new Map([
  ['CN', COMMON_NAME],
  ['O', '2.5.4.10'],
  ['OU', '2.5.4.11'],
  ['C', '2.5.4.6'],
  ['ST', '2.5.4.8'],
  ['L', '2.5.4.7'],
  ['STREET', '2.5.4.9'],
  ['SERIALNUMBER', '2.5.4.5'],
  ['DC', '0.9.2342.19200300.100.1.25'],
  ['UID', '0.9.2342.19200300.100.1.1'],
]);

interface Attribute {
  readonly oid: string;
  /** The value's bytes: an escape can give any. */
  readonly bytes: readonly number[];
}

type SubjectResult =
  { readonly ok: true; readonly attributes: readonly Attribute[] } | { readonly ok: false; readonly problem: string };

export function isOid(text: string): boolean {
  return text.split('.').every((part) => /^\d+$/.test(part));
}

/** The parts between unescaped separators, each as characters and escapes. */
function split(text: string): string[][] {
  const parts: string[][] = [[]];
  for (const [token] of text.matchAll(/\\[0-9a-fA-F]{2}|\\[ "#+,;<=>\\]|./gsu)) {
    if (',+;'.includes(token)) parts.push([]);
    else parts.at(-1)?.push(token);
  }
  return parts;
}

function trimmed(tokens: readonly string[]): string[] {
  const isText = (token: string): boolean => token !== ' ';
  return tokens.slice(Math.max(0, tokens.findIndex(isText)), tokens.findLastIndex(isText) + 1);
}

function bytesOf(token: string): number[] {
  if (!token.startsWith('\\')) return [...new TextEncoder().encode(token)];
  return [token.length === 3 ? Number.parseInt(token.slice(1), 16) : token.charCodeAt(1)];
}

/** The content of a value written as `#` and the hexadecimal of its BER encoding. */
function berContent(text: string): number[] | undefined {
  if (!/^#[0-9a-f]{4,}$/i.test(text) || text.length % 2 === 0) return undefined;
  const [, first = 0, ...rest] = (text.slice(1).match(/../g) ?? []).map((pair) => Number.parseInt(pair, 16));
  const lengthBytes = rest.splice(0, first < 0x80 ? 0 : first - 0x80);
  const length = first < 0x80 ? first : lengthBytes.reduce((sum, byte) => sum * 256 + byte, 0);
  return rest.length >= length ? rest.slice(0, length) : undefined;
}

function readAttribute(tokens: readonly string[]): Attribute | string {
  const equals = tokens.indexOf('=');
  const key = trimmed(tokens.slice(0, Math.max(0, equals))).join('');
  if (!key) return 'Write the subject as KEY=value pairs joined by commas. A comma in a value needs a backslash.';
  const oid = NAME_KEYS.get(key) ?? key;
  if (!isOid(oid)) return `${key} is not a known key. Use ${[...NAME_KEYS.keys()].join(', ')} or a numeric OID.`;
  const value = tokens.slice(equals + 1);
  if (value.includes('\\'))
    return `The backslash in ${key} must precede a special character or two hexadecimal digits.`;
  const bytes = value[0] === '#' ? berContent(value.join('')) : trimmed(value).flatMap(bytesOf);
  return bytes ? { oid, bytes } : `A # at the start of ${key} means encoded bytes. Write \\# for the character.`;
}

/** Reads an LDAP distinguished name (RFC 4514) with the keys that cert-manager takes. */
export function parseSubject(text: string): SubjectResult {
  const read = text.trim() ? split(text).map(readAttribute) : [];
  const problem = read.find((entry) => typeof entry === 'string');
  return problem ? { ok: false, problem } : { ok: true, attributes: read.filter((entry) => typeof entry !== 'string') };
}

/** A Certificate's common name, and the field that gives it. */
export function commonNameOf(certificate: Value): { path: Path; name: string } | undefined {
  const subject = parseSubject(stringAt(certificate, ['spec', 'literalSubject']) ?? '');
  const literal = subject.ok ? subject.attributes.find(({ oid }) => oid === COMMON_NAME) : undefined;
  const name = literal
    ? new TextDecoder().decode(Uint8Array.from(literal.bytes))
    : stringAt(certificate, ['spec', 'commonName']);
  return name ? { path: ['spec', literal ? 'literalSubject' : 'commonName'], name } : undefined;
}
