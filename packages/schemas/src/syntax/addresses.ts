// Go's `net`, `net/url` and `net/mail` differ from the web's parsers at the edges, and the edges decide a verdict.

/** The API server still takes leading zeros, and reads them as decimal. */
function isDottedQuad(text: string): boolean {
  const parts = text.split('.');
  return parts.length === 4 && parts.every((part) => /^\d+$/.test(part) && Number(part) <= 255);
}

function isColonHex(text: string, sloppy: boolean): boolean {
  const tail = text.slice(text.lastIndexOf(':') + 1);
  const mapped = tail.includes('.');
  if (mapped && (!isDottedQuad(tail) || (!sloppy && /(^|\.)0\d/.test(tail)))) return false;
  const halves = (mapped ? `${text.slice(0, -tail.length)}0:0` : text).split('::');
  const groups = halves.flatMap((half) => (half ? half.split(':') : []));
  const group = sloppy ? /^0*[\da-f]{1,4}$/i : /^[\da-f]{1,4}$/i;
  const complete = halves.length === 1 ? groups.length === 8 : halves.length === 2 && groups.length < 8;
  return complete && groups.every((digits) => group.test(digits));
}

export function isIpv4(text: string): boolean {
  return text.includes('.') && (isDottedQuad(text) || isColonHex(text, true));
}

export function isIpv6(text: string): boolean {
  return isColonHex(text, false);
}

export function isIp(text: string): boolean {
  return isDottedQuad(text) || isColonHex(text, true);
}

export function isCidr(text: string): boolean {
  const [, address = '', bits] = /^([^/]+)\/(\d+)$/.exec(text) ?? [];
  return isDottedQuad(address) ? Number(bits) <= 32 : isColonHex(address, true) && Number(bits) <= 128;
}

export function isMac(text: string): boolean {
  const shaped = /^[\da-f]{2}([:-])[\da-f]{2}(\1[\da-f]{2}){4,18}$|^[\da-f]{4}(\.[\da-f]{4}){2,9}$/i.test(text);
  return shaped && [12, 16, 40].includes(text.replace(/[:.-]/g, '').length);
}

const HOST_CHARACTER = String.raw`[\d\p{S}\p{L}]`;
const LONE_LABEL = new RegExp(`^${HOST_CHARACTER}-?${HOST_CHARACTER}*$`, 'u');
const INNER_LABEL = new RegExp(`^(?!-)(?:-|${HOST_CHARACTER})+(?<!-)$`, 'u');

export function isHostname(text: string): boolean {
  const labels = text.split('.');
  if (byteLength(text) > 255 || labels.some((label) => byteLength(label) > 63)) return false;
  const last = labels.pop() ?? '';
  if (labels.length === 0) return LONE_LABEL.test(last);
  return /^\p{L}{2,}$/u.test(last) && labels.every((label) => INNER_LABEL.test(label));
}

export function byteLength(text: string): number {
  return new TextEncoder().encode(text).length;
}

const BAD_ESCAPE = /%(?![\da-f]{2})/i;

/** An absolute URL or an absolute path, as an HTTP request line may hold. */
export function isRequestUri(text: string): boolean {
  if (text === '*') return true;
  if (/[^ -~\u0080-\uffff]/.test(text)) return false;
  const [, scheme, rest = ''] = /^([a-z][a-z\d+.-]*:)?([^?]*)/i.exec(text) ?? [];
  if (!rest.startsWith('/')) return scheme !== undefined;
  const authority = scheme && /^\/\/([^/]*)/.exec(rest)?.[1];
  return !BAD_ESCAPE.test(rest) && (!authority || isAuthority(authority));
}

function isAuthority(authority: string): boolean {
  const at = authority.lastIndexOf('@');
  const host = authority.slice(at + 1);
  const bracketed = /^\[([^%\]]*)(%25[^\]]+)?\](:\d*)?$/.exec(host)?.[1] ?? '';
  return (
    /^[\w.:~!$&'()*+,;=%@-]*$/.test(authority.slice(0, at + 1)) &&
    /^[\w.:~!$&'()*+,;=%[\]<>"\u0080-\uffff-]*$/.test(host) &&
    !/%(?!25)[0-7]/.test(host) &&
    (host.includes('[') ? isIpv6(bracketed) : /^[^:]*$|:\d*$/.test(host))
  );
}

const ATOM = "[\\w!#$%&'*+/=?^`{|}~\\u0080-\\uffff-]";
const DOT_ATOM = `${ATOM}+(?:\\.${ATOM}+)*`;
const QUOTED = String.raw`"(?:[^"\\\r\n]|\\.)+"`;
const ADDRESS = `(?:${DOT_ATOM}|${QUOTED})@[ \\t]*(?:${DOT_ATOM}|\\[[\\da-fA-F:.]+\\])`;
const DISPLAY_NAME = `(?:${ATOM}|[. \\t]|""|${QUOTED})*`;
const COMMENT = String.raw`(?:[ \t]*\([^()]*\))*`;
const MAILBOX = new RegExp(`^(?:${ADDRESS}|${DISPLAY_NAME}(?:\\([^()]*\\)[ \\t]*)?<[ \\t]*${ADDRESS}>)${COMMENT}$`);

const GROUP = new RegExp(`^(?=[^:])${DISPLAY_NAME}:([^;]*);${COMMENT}$`);

/** One RFC 5322 mailbox, with or without a display name, alone or as the only member of a group. */
export function isEmail(text: string): boolean {
  const mailbox = trimBlanks(GROUP.exec(trimBlanks(text))?.[1] ?? text);
  const literal = /@[ \t]*\[([\da-f:.]+)\]/i.exec(mailbox)?.[1];
  return (
    MAILBOX.test(mailbox) &&
    (!literal || (isIpv6(literal.includes(':') ? literal : `::${literal}`) && /[.:]/.test(literal)))
  );
}

function trimBlanks(text: string): string {
  return text.replace(/^[ \t]+|(?<![ \t])[ \t]+$/g, '');
}
