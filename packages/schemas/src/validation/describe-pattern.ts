import { QUANTITY_PATTERN } from '../syntax/quantity.ts';
import { listWords } from '../wording.ts';

const LABEL = '[a-z0-9]([-a-z0-9]*[a-z0-9])?';
const SUBDOMAIN = String.raw`${LABEL}(\.${LABEL})*`;
const NAME = '([A-Za-z0-9][-A-Za-z0-9_.]*)?[A-Za-z0-9]';
const ENDS = 'with a letter or digit at each end';
const DOMAIN_NAME = 'a lower-case name such as web or shop.example.com';
const QUALIFIED_NAME = `a name such as Ready or example.com/Ready: letters, digits, "-", "_" and ".", ${ENDS}`;

/** The patterns that Kubernetes' own types, and those that operators share, put into CRDs. */
const KNOWN = new Map([
  [QUANTITY_PATTERN, 'a quantity such as 500m, 2 or 128Mi'],
  [`^${LABEL}$`, `a name of lower-case letters, digits and "-", ${ENDS}`],
  [`^${SUBDOMAIN}$`, DOMAIN_NAME],
  [`^$|^${SUBDOMAIN}$`, `empty, or ${DOMAIN_NAME}`],
  [String.raw`^(\*\.)?${SUBDOMAIN}$`, 'a lower-case host name such as shop.example.com or *.example.com'],
  [`^(${SUBDOMAIN}/)?(${NAME})$`, QUALIFIED_NAME],
  [String.raw`^(${SUBDOMAIN}(\/))?${NAME}$`, QUALIFIED_NAME],
  [`^(${NAME})?$`, `empty, or letters, digits, "-", "_" and ".", ${ENDS}`],
  [String.raw`^${SUBDOMAIN}\/[A-Za-z0-9\/\-._~%!$&'()*+,;=:]+$`, 'a domain and a path, such as example.com/controller'],
  ['^[a-zA-Z]([-a-zA-Z0-9]*[a-zA-Z0-9])?$', 'a name such as Service: a letter, then letters, digits and inner "-"'],
  ['^[A-Za-z]([A-Za-z0-9_,:]*[A-Za-z0-9_])?$', 'one word that starts with a letter, such as NotReady'],
  [String.raw`^[A-Za-z0-9!#$%&'*+\-.^_\x60|~]+$`, 'a name such as X-Request-Id, with no space, colon or bracket'],
  ['^[a-z0-9]+(?:[.+_-][a-z0-9]+)*:[a-zA-Z0-9=_-]+$', 'an algorithm and a checksum, such as sha256:9f86d08'],
  ['(^0|([0-9]*[.])?[0-9]+((K|M|G|T|E|P)i?)?B)$', 'a size such as 512MB or 2GiB'],
  ['^[a-zA-Z][a-zA-Z0-9+.-]*://.+$', 'a URL with a scheme, such as https://example.com'],
]);

const RANGES = { 'a-z': 'lower-case letters', 'A-Z': 'capital letters', '0-9': 'digits' };

function describeUrl(pattern: string): string | undefined {
  const [, several, one] = /^\^(?:\(([a-z\d|]+)\)|([a-z\d]+|https\?)):\/\/\.[+*]\$$/.exec(pattern) ?? [];
  const schemes = (several ?? one)?.replace('https?', 'http|https').split('|');
  const starts = schemes?.map((scheme) => `${scheme}://`);
  return starts && `a URL that starts with ${listWords(starts, 'or')}`;
}

/** Go's durations take their units in any order, and Prometheus's from the largest down. */
function describeDuration(pattern: string): string | undefined {
  const [, fraction, anyOrder] = /^\^\(\[0-9\]\+(\(\\\.\[0-9\]\+\)\?)?\(([a-zµ|]+)\)\)\+\$$/.exec(pattern) ?? [];
  const [, short] = /^\^\(\[0-9\]\{1,5\}\(([a-z|]+)\)\)\{1,4\}\$$/.exec(pattern) ?? [];
  const isOrdered = /^\^(\(0\|)?(\(\(\[0-9\]\+\)[a-z]+\)\?)+\)?\$$/.test(pattern);
  const units = isOrdered ? pattern.match(/[a-z]+/g) : (anyOrder ?? short)?.split('|');
  if (!units?.includes('s') || !units.includes('m')) return undefined;
  const numbers = fraction ? 'numbers' : short ? 'numbers of up to five digits' : 'whole numbers';
  return `a duration such as 30s or 5m: ${numbers} with ${listWords(units, 'or')}${isOrdered ? ', in that order' : ''}`;
}

function describeWords(pattern: string): string | undefined {
  const words = /^\^\(([\w|-]+)\)\$$/.exec(pattern)?.[1]?.split('|');
  const quoted = words?.map((word) => `"${word}"`);
  return quoted && listWords(quoted, 'or');
}

function describeCharacters(pattern: string): string | undefined {
  // A dash is a character of its own only at either end, or after a range.
  const inside = /^\^\[(-?(?:(?:a-z|A-Z|0-9)-?|[_./:])+-?)\]\+\$$/.exec(pattern)?.[1];
  const parts = inside?.match(/a-z|A-Z|0-9|./g)?.map((part) => RANGES[part as keyof typeof RANGES] ?? `"${part}"`);
  return parts && `one or more ${listWords(parts, 'or')}`;
}

/** What a pattern allows, in words, where its shape is known. */
export function shapeOfPattern(pattern: string): string | undefined {
  return (
    KNOWN.get(pattern) ??
    describeUrl(pattern) ??
    describeDuration(pattern) ??
    describeWords(pattern) ??
    describeCharacters(pattern)
  );
}

/** The end of a sentence, after "must". No full stop follows a pattern, where it would read as a part of it. */
export function describePattern(pattern: string): string {
  const shape = shapeOfPattern(pattern);
  return shape ? `be ${shape}.` : `match the pattern ${pattern}`;
}
