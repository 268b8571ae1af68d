import type { CelFunc } from '@bufbuild/cel';
import { isRequestUri } from '../../syntax/addresses.ts';
import { spend } from '../budget.ts';
import { opaqueType } from '../values/opaque-type.ts';
import { fail, func, method, STRING } from './define.ts';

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

/**
 * An absolute URL or an absolute path. The built-in URL class follows browsers, which normalise what Go leaves as
 * it is.
 */
function parseUrl(text: string): Url | undefined {
  if (!isRequestUri(text)) return undefined;
  const [, scheme = '', user = '', host = '', rest = '', query = '', fragment = ''] = PARTS.exec(text) ?? [];
  // What follows the scheme of `mailto:someone` is no path.
  const opaque = scheme !== '' && !rest.startsWith('/');
  const path = opaque ? '' : (text.startsWith('///') ? '//' : '') + rest;
  return { scheme: scheme.toLowerCase(), user, host, path, query, fragment };
}

export const url = opaqueType<Url>('kubernetes.URL', (parts) => JSON.stringify(parts));

function decode(text: string): string {
  return text.replace(/(%[\dA-F]{2})+/gi, (run) => {
    const bytes = Uint8Array.from(run.slice(1).split('%'), (hex) => Number.parseInt(hex, 16));
    return new TextDecoder().decode(bytes);
  });
}

/** The path as written where that is a valid encoding, else encoded afresh. */
function escapedPath({ path }: Url): string {
  if (/^[\w.~!$&'()*+,;=:@[\]/%-]*$/.test(path)) return path;
  return encodeURI(decode(path)).replace(/[!'()*?#]/g, (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`);
}

function queryOf({ query }: Url): Map<string, string[]> {
  const values = new Map<string, string[]>();
  for (const pair of query.split('&')) {
    if (pair === '' || /;|%(?![\dA-F]{2})/i.test(pair)) continue;
    const [key = '', ...rest] = pair.replaceAll('+', ' ').split('=').map(decode);
    const known = values.get(key) ?? [];
    known.push(rest.join('='));
    values.set(key, known);
  }
  return values;
}

const GETTERS: Readonly<Record<string, (parts: Url) => string | Map<string, string[]>>> = {
  getScheme: ({ scheme }) => scheme,
  getHost: ({ host }) => decode(host),
  getHostname: ({ host }) => decode(host.replace(/:\d*$/, '').replace(/^\[(.*)\]$/, '$1')),
  getPort: ({ host }) => /:(\d*)$/.exec(host)?.[1] ?? '',
  getEscapedPath: escapedPath,
  getQuery: queryOf,
};

export const urlFunctions: readonly CelFunc[] = [
  func('url', [STRING], (text) => url.wrap(parseUrl(text) ?? fail('a value is no valid URL'))),
  func('isURL', [STRING], isRequestUri),
  ...Object.entries(GETTERS).map(([name, get]) =>
    method(name, [url], (parts) => {
      spend((parts.host.length + parts.path.length + parts.query.length) / 10);
      return get(parts);
    }),
  ),
];
