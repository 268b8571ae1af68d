import ipaddr from 'ipaddr.js';

/** As Go reads one: no zone, no leading zeros and no short forms of IPv4, all of which the library allows. */
export function isIpAddress(text: string): boolean {
  if (text.length > 45) return false;
  const tail = text.slice(text.lastIndexOf(':') + 1);
  if (tail === text) return ipaddr.IPv4.isValidFourPartDecimal(text);
  if (/%|[0-9a-f]{5}/i.test(text) || (tail.includes('.') && !isIpAddress(tail))) return false;
  return ipaddr.IPv6.isValid(tail.includes('.') ? `${text.slice(0, -tail.length)}0:0` : text);
}

export function isStrictCidr(text: string): boolean {
  const [, address = '', bits] = /^([^/]+)\/(\d+)$/.exec(text) ?? [];
  return isIpAddress(address) && Number(bits) <= (address.includes(':') ? 128 : 32);
}

function isDotAtom(text: string): boolean {
  return text.split('.').every((atom) => /^[\w!#$%&'*+/=?^`{|}~\u0080-\uffff-]+$/.test(atom));
}

/** An RFC 5322 address with no display name, comment or quoting. */
export function isBareEmail(text: string): boolean {
  const [, local = '', domain = ''] = /^([^@]*)@(.*)$/.exec(text) ?? [];
  return isDotAtom(local) && (isDotAtom(domain) || isIpAddress(/^\[(.*)\]$/.exec(domain)?.[1] ?? ''));
}

export function isHostAndPort(text: string): boolean {
  const [, bracketed, plain, port] = /^(?:\[([^[\]]+)\]|([^\s:/[\]]+))(?::(\d*))?$/.exec(text.trim()) ?? [];
  return (plain !== undefined || isIpAddress(bracketed?.split('%')[0] ?? '')) && Number(port ?? 0) <= 65535;
}
