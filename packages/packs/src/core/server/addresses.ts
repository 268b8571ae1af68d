import { isCidr, isIp } from '@formwork/schemas/server-checks';
import ipaddr from 'ipaddr.js';

type Address = ipaddr.IPv4 | ipaddr.IPv6;

/** The server reads leading zeros as decimal, and an IPv4-mapped address as IPv4. */
export function parseAddress(text: string): Address | undefined {
  const plain = text.replace(/\b0+(?=[\da-f])/gi, '');
  return isIp(text) && ipaddr.isValid(plain) ? ipaddr.process(plain) : undefined;
}

export function ipFamilyOf(text: string): 'IPv4' | 'IPv6' | undefined {
  const address = parseAddress(text);
  return address && (address.kind() === 'ipv4' ? 'IPv4' : 'IPv6');
}

export function isWithin(address: Address | undefined, range: string): boolean {
  const [start = '', bits] = range.split('/');
  const network = isCidr(range) ? parseAddress(start) : undefined;
  if (!address || network?.kind() !== address.kind()) return false;
  const mappedBits = network.kind() === 'ipv4' && start.includes(':') ? 96 : 0;
  return address.match(network, Math.max(0, Number(bits) - mappedBits));
}
