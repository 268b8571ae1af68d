import { stringAt, type ValueMap } from '@formwork/document';
import type { GroupKind, KindKey, ReferenceSite, ReferenceTarget, Resource } from '@formwork/schemas';
import { siblingOf } from '../kit/hints.ts';
import { anyNamespace } from '../kit/reference-hints.ts';

const GATEWAY_API = 'gateway.networking.k8s.io';

export const INGRESS: KindKey = { group: 'networking.k8s.io', version: 'v1', kind: 'Ingress' };
export const GATEWAY: KindKey = { group: GATEWAY_API, version: 'v1', kind: 'Gateway' };
export const HTTP_ROUTE: KindKey = { group: GATEWAY_API, version: 'v1', kind: 'HTTPRoute' };
export const GRANT: KindKey = { group: GATEWAY_API, version: 'v1beta1', kind: 'ReferenceGrant' };
export const ROUTES: readonly GroupKind[] = ['HTTPRoute', 'GRPCRoute', 'TLSRoute', 'TCPRoute', 'UDPRoute'].map(
  (kind) => ({ group: GATEWAY_API, kind }),
);

/** A reference of the Gateway API. Its `group` and `kind` default to those of the usual target. */
export function gatewayApiTarget(site: ReferenceSite, usual: KindKey): ReferenceTarget {
  const group = stringAt(site.object, [...site.path.slice(0, -1), 'group']) ?? usual.group;
  const kind = siblingOf(site, 'kind') ?? usual.kind;
  return { group: group === 'core' ? '' : group, version: 'v1', kind, ...anyNamespace(site) };
}

/** How a route names an object: with its namespace, unless that is the route's own. */
export function nameFrom(route: Pick<Resource, 'namespace'>, { name = '', namespace }: Resource): ValueMap {
  return { name, ...(namespace && namespace !== route.namespace && { namespace }) };
}
