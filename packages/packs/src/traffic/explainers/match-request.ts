import { RE2JS } from 're2js';
import { isWildcard } from '../hosts.ts';

export interface Request {
  readonly isSecure: boolean;
  readonly host: string;
  readonly port: number;
  readonly path: string;
  readonly query: readonly string[];
}

/** An address with no scheme is taken for `https`. */
export function readRequest(typed: string): Request | undefined {
  const text = typed.includes('://') ? typed : `https://${typed}`;
  if (!URL.canParse(text)) return undefined;
  const { protocol, hostname, port, pathname, search } = new URL(text);
  if (protocol !== 'https:' && protocol !== 'http:') return undefined;
  const isSecure = protocol === 'https:';
  return {
    isSecure,
    host: hostname,
    port: Number(port || (isSecure ? 443 : 80)),
    path: pathname,
    query: search.slice(1).split('&'),
  };
}

/** A prefix matches whole segments: `/app` takes `/app/x`, and not `/apple`. */
export function hasPrefix(path: string, prefix: string): boolean {
  return `${path}/`.startsWith(prefix.endsWith('/') ? prefix : `${prefix}/`);
}

export function matchesExpression(text: string, expression: string): boolean {
  try {
    return RE2JS.matches(expression, text);
  } catch {
    return false;
  }
}

/** An exact host outranks any wildcard, and a longer wildcard a shorter one. */
export function hostRank(pattern: string | undefined): number {
  if (!pattern) return 0;
  return isWildcard(pattern) ? pattern.length : Number.MAX_SAFE_INTEGER;
}

/** The candidate with the highest rank, compared place by place. A tie goes to the first. */
export function best<C extends { readonly rank: readonly number[] }>(candidates: readonly C[]): C | undefined {
  const lead = (a: C, b: C): number => a.rank.map((value, place) => value - (b.rank[place] ?? 0)).find(Boolean) ?? 0;
  return candidates.toSorted((a, b) => lead(b, a))[0];
}
