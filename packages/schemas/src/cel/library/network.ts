import type { CelFunc } from '@bufbuild/cel';
import ipaddr, { type IPv4, type IPv6 } from 'ipaddr.js';
import { opaqueType } from '../values/opaque-type.ts';
import { fail, func, method, parsers, STRING } from './define.ts';

type Address = IPv4 | IPv6;

interface Network {
  readonly address: Address;
  readonly bits: number;
}

const addressText = (address: Address): string =>
  address instanceof ipaddr.IPv6 ? address.toRFC5952String() : address.toString();
const networkText = ({ address, bits }: Network): string => `${addressText(address)}/${bits}`;

export const ip = opaqueType<Address>('net.IP', addressText);
export const cidr = opaqueType<Network>('net.CIDR', networkText);

/** Kubernetes refuses leading zeros, zones and IPv4-mapped addresses, all of which the library takes. */
function parseAddress(text: string): Address | undefined {
  const tailAt = text.lastIndexOf(':') + 1;
  const tail = text.slice(tailAt);
  const dotted = ipaddr.IPv4.isValidFourPartDecimal(tail) ? ipaddr.IPv4.parse(tail) : undefined;
  if (tailAt === 0) return dotted;
  const groups = dotted?.toIPv4MappedAddress().parts.slice(6) ?? [];
  const hex = dotted ? text.slice(0, tailAt) + groups.map((group) => group.toString(16)).join(':') : text;
  const written = hex.split(':').filter(Boolean);
  const wellFormed =
    written.every((group) => /^[\da-f]{1,4}$/i.test(group)) && written.length < (hex.includes('::') ? 8 : 9);
  const address = wellFormed && ipaddr.IPv6.isValid(hex) ? ipaddr.IPv6.parse(hex) : undefined;
  return address?.isIPv4MappedAddress() ? undefined : address;
}

function whole(address: Address): Network {
  return { address, bits: address.kind() === 'ipv4' ? 32 : 128 };
}

function parseNetwork(text: string): Network | undefined {
  const [, written = '', bits] = /^([^/]+)\/(0|[1-9]\d*)$/.exec(text) ?? [];
  const address = parseAddress(written);
  return address && Number(bits) <= whole(address).bits ? { address, bits: Number(bits) } : undefined;
}

const addressOf = (text: string): Address => parseAddress(text) ?? fail('a value is no valid IP');
const networkOf = (text: string): Network => parseNetwork(text) ?? fail('a value is no valid CIDR');

function contains(outer: Network, { address, bits }: Network): boolean {
  return outer.address.kind() === address.kind() && outer.bits <= bits && address.match(outer.address, outer.bits);
}

function masked(network: Network): Network {
  const family = network.address.kind() === 'ipv4' ? ipaddr.IPv4 : ipaddr.IPv6;
  return { ...network, address: family.networkAddressFromCIDR(networkText(network)) };
}

const inRange =
  (...ranges: string[]) =>
  (address: Address): boolean =>
    ranges.includes(address.range());
const isSpecial = inRange('loopback', 'multicast', 'linkLocal', 'broadcast');
// The library counts all of 0.0.0.0/8 as unspecified; Go counts the first address alone.
const isUnspecified = (address: Address): boolean => address.toByteArray().every((byte) => byte === 0);

function isLinkLocalMulticast(address: Address): boolean {
  const [first, second = 0, third] = address.toByteArray();
  return address.kind() === 'ipv4' ? first === 224 && second === 0 && third === 0 : first === 255 && second % 16 === 2;
}

export const networkFunctions: readonly CelFunc[] = [
  ...parsers(['ip', 'isIP'], ip, parseAddress),
  func('string', [ip], addressText),
  func('ip.isCanonical', [STRING], (text) => addressText(addressOf(text)) === text),
  method('family', [ip], (address) => (address.kind() === 'ipv4' ? 4n : 6n)),
  method('isUnspecified', [ip], isUnspecified),
  method('isLoopback', [ip], inRange('loopback')),
  method('isLinkLocalUnicast', [ip], inRange('linkLocal')),
  method('isLinkLocalMulticast', [ip], isLinkLocalMulticast),
  method('isGlobalUnicast', [ip], (address) =>
    address.range() === 'unspecified' ? !isUnspecified(address) : !isSpecial(address),
  ),

  ...parsers(['cidr', 'isCIDR'], cidr, parseNetwork),
  func('string', [cidr], networkText),
  method('containsIP', [cidr, ip], (network, address) => contains(network, whole(address))),
  method('containsIP', [cidr, STRING], (network, text) => contains(network, whole(addressOf(text)))),
  method('containsCIDR', [cidr, cidr], contains),
  method('containsCIDR', [cidr, STRING], (network, text) => contains(network, networkOf(text))),
  method('ip', [cidr], ({ address }) => ip.wrap(address)),
  method('masked', [cidr], (network) => cidr.wrap(masked(network))),
  method('prefixLength', [cidr], ({ bits }) => BigInt(bits)),
];
