import type { Path } from '@formwork/document';
import { type Resource, sameKind } from '@formwork/schemas';
import { walkStrings } from '../kit/walk.ts';
import { INGRESS } from './kinds.ts';

export interface Host {
  readonly path: Path;
  readonly value: string;
}

/** The hosts whose traffic an Ingress or route takes. */
export function hostsOf(resource: Resource): Host[] {
  return walkStrings(resource.object, sameKind(resource, INGRESS) ? 'spec.rules.*.host' : 'spec.hostnames.*').filter(
    ({ value }) => value,
  );
}

export const isWildcard = (name: string): boolean => name.startsWith('*.');

/** As in a certificate or an Ingress: a wildcard stands for one label. */
export function coversHost(pattern: string, host: string): boolean {
  const [wanted, given] = [pattern.toLowerCase(), host.toLowerCase()];
  return (
    wanted === given ||
    (isWildcard(wanted) && given.includes('.') && wanted.slice(1) === given.slice(given.indexOf('.')))
  );
}

/** As in the Gateway API: a wildcard stands for one label or more, and no pattern for any host. */
export function admitsHost(pattern: string | undefined, host: string): boolean {
  // A URL's host is in lower case, and a variable in a pattern is not.
  const [wanted, given] = [pattern?.toLowerCase(), host.toLowerCase()];
  return !wanted || wanted === given || (isWildcard(wanted) && given.endsWith(wanted.slice(1)));
}

/** Whether some host fits both a listener's hostname and a route's. */
export function hostsMeet(listener: string | undefined, route: string): boolean {
  return admitsHost(listener, route) || admitsHost(route, listener ?? '');
}
