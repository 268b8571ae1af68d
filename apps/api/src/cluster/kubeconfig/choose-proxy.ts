import type { Agent } from 'node:http';
import { BlockList, isIP } from 'node:net';
import { HttpsProxyAgent } from 'https-proxy-agent';
import { getProxyForUrl } from 'proxy-from-env';
import { SocksProxyAgent } from 'socks-proxy-agent';
import { ApiError } from '../../api-error.ts';
import { hostnameOf, isLoopback } from '../../hosts.ts';

/** The kubeconfig's `proxy-url`, or else the environment's proxy for this server. */
export function chooseProxy(server: URL, configured: string | undefined): Agent | undefined {
  const address = configured ?? proxyFromEnvironment(server);
  if (!address) return undefined;
  const proxy = URL.parse(address);
  if (proxy?.protocol === 'http:' || proxy?.protocol === 'https:')
    return new HttpsProxyAgent(proxy, { keepAlive: true });
  if (proxy?.protocol === 'socks5:' || proxy?.protocol === 'socks5h:') {
    // kubectl lets a SOCKS proxy look up the name, which often only the proxy can.
    proxy.protocol = 'socks5h:';
    return new SocksProxyAgent(proxy, { keepAlive: true });
  }
  throw new ApiError('no-cluster', "The cluster's proxy address must start with http://, https:// or socks5://.");
}

/** Go, and so kubectl, also exempts loopback and takes domains and CIDR ranges in `NO_PROXY`. */
function proxyFromEnvironment(server: URL): string | undefined {
  const host = hostnameOf(server);
  const exemptions = (process.env.NO_PROXY || process.env.no_proxy || '').split(',').map((entry) => entry.trim());
  if (isLoopback(host) || exemptions.some((entry) => host.endsWith(`.${entry}`) || inRange(host, entry)))
    return undefined;
  const address = getProxyForUrl(server.href);
  // Go reads a bare `host:port` as an HTTP proxy, where the library assumes the server's own scheme.
  const bare = [process.env.https_proxy, process.env.HTTPS_PROXY].find((value) => address === `https://${value}`);
  return bare ? `http://${bare}` : address;
}

function inRange(host: string, entry: string): boolean {
  const [network = '', bits] = entry.split('/');
  const version = isIP(host);
  if (!version || isIP(network) !== version || !/^\d+$/.test(bits ?? '')) return false;
  const family = version === 4 ? 'ipv4' : 'ipv6';
  const range = new BlockList();
  range.addSubnet(network, Math.min(Number(bits), version === 4 ? 32 : 128), family);
  return range.check(host, family);
}
