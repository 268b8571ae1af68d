import type { Agent, OutgoingHttpHeaders } from 'node:http';

/** Where a cluster is and how to trust it. */
export interface Endpoint {
  /** May have a path, under which the API is served. */
  readonly server: URL;
  readonly ca?: Buffer | string[];
  readonly insecure?: boolean;
  readonly serverName?: string;
  /** Set when requests go through a proxy. */
  readonly proxy?: Agent;
}

export interface Credentials {
  readonly headers: OutgoingHttpHeaders;
  readonly cert?: Buffer | string;
  readonly key?: Buffer | string;
}

export interface CredentialSource {
  get(): Promise<Credentials>;
  /** Present when asking again may give other credentials. It is called when the cluster refuses the last ones. */
  discard?(): void;
}

export function bearerToken(token: string): CredentialSource {
  return { get: async () => ({ headers: { authorization: `Bearer ${token}` } }) };
}

/** The address to show: never the user name or password that a URL can hold. */
export function displayAddress(server: URL): string {
  return server.origin + server.pathname.replace(/\/+$/, '');
}
