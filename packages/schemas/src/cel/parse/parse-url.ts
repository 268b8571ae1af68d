import { isRequestUri } from '../../syntax/addresses.ts';

export interface Url {
  readonly scheme: string;
  readonly user: string;
  /** With its port, and an IPv6 address in its brackets. */
  readonly host: string;
  readonly path: string;
  readonly query: string;
  readonly fragment: string;
}

const PARTS = /^(?:([a-z][a-z\d+.-]*):)?(?:\/\/([^/?#]*@)?([^/?#]*))?([^?#]*)(?:\?([^#]*))?(?:#(.*))?$/is;

/** An absolute URL or an absolute path. The built-in URL class follows browsers, which mend what Go leaves as it is. */
export function parseUrl(text: string): Url | undefined {
  if (!isRequestUri(text)) return undefined;
  const [, scheme = '', user = '', host = '', rest = '', query = '', fragment = ''] = PARTS.exec(text) ?? [];
  // What follows the scheme of `mailto:someone` is no path.
  const opaque = scheme !== '' && !rest.startsWith('/');
  const path = opaque ? '' : (text.startsWith('///') ? '//' : '') + rest;
  return { scheme: scheme.toLowerCase(), user, host, path, query, fragment };
}
