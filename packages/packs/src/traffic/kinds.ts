import { stringAt } from '@formwork/document';
import type { GroupKind, KindKey, ReferenceSite, ReferenceTarget } from '@formwork/schemas';
import { siblingOf } from '../kit/hints.ts';
import { anyNamespace } from '../kit/reference-hints.ts';

const GATEWAY_API = 'gateway.networking.k8s.io';

export const INGRESS: GroupKind = { group: 'networking.k8s.io', kind: 'Ingress' };
export const GATEWAY: KindKey = { group: GATEWAY_API, version: 'v1', kind: 'Gateway' };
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
