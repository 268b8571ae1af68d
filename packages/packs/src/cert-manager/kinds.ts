import { stringAt, type ValueMap } from '@formwork/document';
import type { GroupKind, ReferenceTarget } from '@formwork/schemas';
import { ownNamespace } from '../kit/hints.ts';

export const GROUP = 'cert-manager.io';

export const ISSUER: GroupKind = { group: GROUP, kind: 'Issuer' };
export const CLUSTER_ISSUER: GroupKind = { group: GROUP, kind: 'ClusterIssuer' };
export const CERTIFICATE: GroupKind = { group: GROUP, kind: 'Certificate' };
export const REQUEST: GroupKind = { group: GROUP, kind: 'CertificateRequest' };
export const ISSUERS: readonly GroupKind[] = [ISSUER, CLUSTER_ISSUER];

/** The issuer that a Certificate or CertificateRequest names, unless it is an external one. */
export function issuerTarget(object: ValueMap): ReferenceTarget | undefined {
  const group = stringAt(object, ['spec', 'issuerRef', 'group']) || GROUP;
  const kind = stringAt(object, ['spec', 'issuerRef', 'kind']) || ISSUER.kind;
  if (group !== GROUP) return undefined;
  if (kind === ISSUER.kind) return { group, kind, version: 'v1', namespace: ownNamespace({ object }) };
  return kind === CLUSTER_ISSUER.kind ? { group, kind, version: 'v1' } : undefined;
}

/** The default of cert-manager's `--cluster-resource-namespace`. */
export const CLUSTER_RESOURCE_NAMESPACE = 'cert-manager';

/** Where an issuer reads Secrets. For a ClusterIssuer that is a setting of the installation, so it is unknown here. */
export function issuerNamespace(site: { readonly object: ValueMap }): string | undefined {
  return stringAt(site.object, ['kind']) === CLUSTER_ISSUER.kind ? undefined : ownNamespace(site);
}

export const LETS_ENCRYPT = 'https://acme-v02.api.letsencrypt.org/directory';
export const LETS_ENCRYPT_STAGING = 'https://acme-staging-v02.api.letsencrypt.org/directory';
