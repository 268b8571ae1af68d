import type { Agent } from 'node:http';
import { BlockList, type IPVersion, isIP } from 'node:net';
import { domainToASCII } from 'node:url';
import { HttpProxyAgent } from 'http-proxy-agent';
import { HttpsProxyAgent } from 'https-proxy-agent';
import { SocksProxyAgent } from 'socks-proxy-agent';
import { ApiError } from '../api-error.ts';
import { hostnameOf, isLoopback } from '../hosts.ts';

/** The agent for the `configured` proxy, or else for the environment's. Undefined means a direct connection. */
export function chooseProxy(server: URL, configured?: string): Agent | undefined {
  const address = configured ?? proxyFromEnvironment(server);
  if (!address) return undefined;
  const proxy = URL.parse(address);
  if (proxy?.protocol === 'http:' || proxy?.protocol === 'https:') {
    // Most proxies tunnel only to TLS ports, so plain HTTP is forwarded instead.
    const ProxyAgent = server.protocol === 'https:' ? HttpsProxyAgent : HttpProxyAgent;
    return new ProxyAgent(proxy, { keepAlive: true });
  }
  if (proxy?.protocol === 'socks5:' || proxy?.protocol === 'socks5h:') {
    // kubectl lets a SOCKS proxy look up the name, which often only the proxy can.
    proxy.protocol = 'socks5h:';
    return new SocksProxyAgent(proxy, { keepAlive: true });
  }
  throw new ApiError('no-cluster', 'The proxy address must start with http://, https:// or socks5://.');
}

/** As Go's `httpproxy`, and so kubectl: `ALL_PROXY` is not read, and a bare `host:port` is an HTTP proxy. */
function proxyFromEnvironment(server: URL): string | undefined {
  const secure = server.protocol === 'https:';
  const address = variable(secure ? 'HTTPS_PROXY' : 'HTTP_PROXY');
  const host = hostnameOf(server);
  if (!address || isLoopback(host)) return undefined;
  const port = server.port || (secure ? '443' : '80');
  const exemptions = variable('NO_PROXY').toLowerCase().split(',');
  if (exemptions.some((entry) => exempts(entry.trim(), host, port))) return undefined;
  return address.includes('://') ? address : `http://${address}`;
}

function variable(name: string): string {
  return process.env[name] || process.env[name.toLowerCase()] || '';
}

/** An entry of `NO_PROXY` is `*`, a CIDR range, or an address or a domain with an optional port. */
function exempts(entry: string, host: string, port: string): boolean {
  if (entry === '*') return true;
  const [, network, bits] = /^(.+)\/(\d+)$/.exec(entry) ?? [];
  if (network) return inRange(host, network, Number(bits));
  const [, name = entry, onlyPort] = /^\[(.+)\]:(\d*)$/.exec(entry) ?? /^([^:]+):(\d*)$/.exec(entry) ?? [];
  if (onlyPort && onlyPort !== port) return false;
  if (isIP(host)) return inRange(host, name);
  const domain = domainToASCII(name.replace(/^\*?\./, ''));
  // A leading dot stands for the subdomains alone.
  return domain !== '' && (host.endsWith(`.${domain}`) || (host === domain && !/^\*?\./.test(name)));
}

/** Without `bits`, the range is the one address. */
function inRange(host: string, network: string, bits?: number): boolean {
  const width = isIP(network) === 4 ? 32 : 128;
  if (!isIP(host) || !isIP(network) || (bits ?? 0) > width) return false;
  const range = new BlockList();
  range.addSubnet(network, bits ?? width, familyOf(network));
  return range.check(host, familyOf(host));
}

function familyOf(address: string): IPVersion {
  return isIP(address) === 4 ? 'ipv4' : 'ipv6';
}
