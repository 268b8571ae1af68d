import http, { type IncomingMessage } from 'node:http';
import https, { type RequestOptions } from 'node:https';
import { isIP } from 'node:net';
import { checkServerIdentity, TLSSocket } from 'node:tls';
import { systemCodeOf } from '../api-error.ts';
import { hostnameOf } from '../hosts.ts';
import type { Credentials, Endpoint } from './endpoint.ts';
import { encodePath } from './resource-path.ts';

export interface ClusterRequest {
  readonly method?: 'GET' | 'POST' | 'PUT' | 'PATCH';
  /** Unescaped segments, as `resourcePath` gives them. */
  readonly path: readonly string[];
  readonly query?: Readonly<Record<string, string | undefined>>;
  /** Text, so that integers beyond 2^53 stay exact. */
  readonly body?: string;
  /** JSON by default, as is `accept`. */
  readonly contentType?: string;
  readonly accept?: string;
  readonly signal?: AbortSignal;
  /** How long the cluster may take to begin its answer, and then to pause in it. A watch may pause at will. */
  readonly timeoutMs?: number;
}

// Node pools sockets by host and TLS options, so two client certificates never share one.
const pooling = { keepAlive: true, timeout: 60_000 };
const agents = { http: new http.Agent(pooling), https: new https.Agent(pooling) };

/** Resolves when the answer's headers arrive. Node follows no redirects. */
export function openRequest(
  endpoint: Endpoint,
  credentials: Credentials,
  request: ClusterRequest,
  signal: AbortSignal,
): Promise<IncomingMessage> {
  const options = { ...requestOptions(endpoint, credentials, request), signal };
  return new Promise((resolve, reject) => {
    const attempt = (): void => {
      let answered = false;
      const outgoing = (options.protocol === 'https:' ? https : http).request(options, (response) => {
        answered = true;
        // When a proxy refuses the tunnel, its answer arrives as if it were the cluster's.
        if (options.protocol === 'http:' || response.socket instanceof TLSSocket) resolve(response);
        else reject(new Error(`the proxy answered ${response.resume().statusCode}`));
      });
      outgoing.on('error', (error) => {
        // The server may close an idle socket just as it is reused. Only a read is safe to repeat.
        const stale = !answered && outgoing.reusedSocket && systemCodeOf(error) === 'ECONNRESET';
        if (stale && options.method === 'GET') attempt();
        else reject(error);
      });
      // A proxy that never answers holds back the request's own abort error.
      signal.addEventListener('abort', () => reject(signal.reason), { once: true });
      outgoing.end(request.body);
    };
    attempt();
  });
}

function requestOptions(endpoint: Endpoint, credentials: Credentials, request: ClusterRequest): RequestOptions {
  const { server, serverName, proxy } = endpoint;
  const hostname = hostnameOf(server);
  const query = new URLSearchParams();
  for (const [name, value] of Object.entries(request.query ?? {})) if (value !== undefined) query.set(name, value);
  const options: RequestOptions = {
    protocol: server.protocol,
    hostname,
    port: server.port,
    method: request.method ?? 'GET',
    path: server.pathname.replace(/\/+$/, '') + encodePath(request.path) + (query.size > 0 ? `?${query}` : ''),
    headers: {
      'user-agent': 'formwork',
      accept: request.accept ?? 'application/json',
      ...(request.body !== undefined && { 'content-type': request.contentType ?? 'application/json' }),
      ...credentials.headers,
    },
    agent: proxy ?? (server.protocol === 'https:' ? agents.https : agents.http),
    ca: endpoint.ca,
    // Go trusts any certificate that it is given, where OpenSSL wants a self-signed one.
    allowPartialTrustChain: true,
    cert: credentials.cert,
    key: credentials.key,
    rejectUnauthorized: !endpoint.insecure,
  };
  const expectedName = serverName ?? hostname;
  if (!isIP(expectedName)) options.servername = expectedName;
  // TLS cannot name an IP address, so Node would check the proxy's or the server's own instead.
  else if (proxy || serverName) options.checkServerIdentity = (_, cert) => checkServerIdentity(expectedName, cert);
  return options;
}
