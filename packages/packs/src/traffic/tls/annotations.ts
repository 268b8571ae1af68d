import { type Edit, mapAt, type Path, stringAt, type Value, type ValueMap, valueAt } from '@formwork/document';
import type { GeneratedObject, Hint, Hints, ReferenceTarget } from '@formwork/schemas';
import { CERTIFICATE, CLUSTER_ISSUER, GROUP, ISSUER } from '../../cert-manager/kinds.ts';
import { ownNamespace } from '../../kit/hints.ts';
import { walk, walkStrings } from '../../kit/walk.ts';

export const ANNOTATIONS: Path = ['metadata', 'annotations'];
export const ISSUER_KEY = `${GROUP}/issuer`;
export const CLUSTER_ISSUER_KEY = `${GROUP}/cluster-issuer`;
export const KIND_KEY = `${GROUP}/issuer-kind`;
export const GROUP_KEY = `${GROUP}/issuer-group`;

/** A `tls` entry of an Ingress, or a listener of a Gateway that ends TLS. */
export interface TlsEntry {
  readonly path: Path;
  readonly hosts: readonly { readonly path: Path; readonly value: string }[];
  readonly secrets: readonly { readonly path: Path; readonly name: string; readonly namespace: string | undefined }[];
}

export function annotationOf(object: ValueMap, key: string): string | undefined {
  return stringAt(object, [...ANNOTATIONS, key]);
}

const filled = (root: Value, pattern: string, base: Path): TlsEntry['hosts'] =>
  walkStrings(root, pattern, base).filter(({ value }) => value);

export function tlsEntriesOf(object: ValueMap): TlsEntry[] {
  const secretsAt = (root: Value, pattern: string, base: Path): TlsEntry['secrets'] =>
    filled(root, pattern, base).map(({ path, value }) => {
      const namespace = stringAt(object, [...path.slice(0, -1), 'namespace']) ?? ownNamespace({ object });
      return { path, name: value, namespace };
    });
  const ofIngress = walk(object, 'spec.tls.*').map(({ path, value }) => ({
    path,
    hosts: filled(value, 'hosts.*', path),
    secrets: secretsAt(value, 'secretName', path),
  }));
  const ofGateway = walk(object, 'spec.listeners.*')
    .filter(
      ({ value }) =>
        /^(HTTPS|TLS)$/.test(stringAt(value, ['protocol']) ?? '') && valueAt(value, ['tls', 'mode']) !== 'Passthrough',
    )
    .map(({ path, value }) => ({
      path,
      hosts: filled(value, 'hostname', path),
      secrets: secretsAt(value, 'tls.certificateRefs.*.name', path),
    }));
  return stringAt(object, ['kind']) === 'Ingress' ? ofIngress : ofGateway;
}

/** The entries that cert-manager looks at, which are all but the listeners that it is told to pass over. */
export function watchedEntries(object: ValueMap): TlsEntry[] {
  const ignored = annotationOf(object, `${GROUP}/ignore-tls-listeners`)
    ?.split(',')
    .map((name) => name.trim());
  return tlsEntriesOf(object).filter(({ path }) => !ignored?.includes(stringAt(object, [...path, 'name']) ?? ''));
}

/** The `issuerRef` that the annotations stand for. It is empty where the installation's default issuer is meant. */
export function annotatedIssuer(object: ValueMap): ValueMap | undefined {
  const [shared, local] = [annotationOf(object, CLUSTER_ISSUER_KEY), annotationOf(object, ISSUER_KEY)];
  if (shared) return { name: shared, kind: CLUSTER_ISSUER.kind };
  if (local)
    return {
      name: local,
      kind: annotationOf(object, KIND_KEY) ?? ISSUER.kind,
      group: annotationOf(object, GROUP_KEY) ?? GROUP,
    };
  return annotationOf(object, 'kubernetes.io/tls-acme') === 'true' ? {} : undefined;
}

/** The Certificates that cert-manager makes for an annotated Ingress or Gateway: one for each Secret, named after it. */
export function annotatedCertificates(object: ValueMap): GeneratedObject[] {
  const issuerRef = annotatedIssuer(object);
  if (!issuerRef) return [];
  const namespace = ownNamespace({ object });
  const bySecret = new Map<string, { path: Path; hosts: Set<string> }>();
  for (const { hosts, secrets } of watchedEntries(object)) {
    for (const { name, path } of secrets.filter(
      (secret) => hosts.length > 0 && secret.namespace === (namespace ?? secret.namespace),
    )) {
      const entry = bySecret.get(name) ?? { path, hosts: new Set() };
      bySecret.set(name, entry);
      for (const { value } of hosts) entry.hosts.add(value);
    }
  }
  return [...bySecret].map(([name, { path, hosts }]) => ({
    path,
    object: {
      apiVersion: `${GROUP}/v1`,
      kind: CERTIFICATE.kind,
      metadata: { name, ...(namespace && { namespace }), labels: mapAt(object, ['metadata', 'labels']) },
      spec: { secretName: name, dnsNames: [...hosts], issuerRef },
    },
  }));
}

const namesIssuer: Hint = {
  reference({ object, path }): ReferenceTarget | undefined {
    const isShared = path.at(-1) === CLUSTER_ISSUER_KEY;
    const stated = isShared ? undefined : annotationOf(object, KIND_KEY);
    const kind = isShared ? CLUSTER_ISSUER.kind : (stated ?? ISSUER.kind);
    if ((annotationOf(object, GROUP_KEY) ?? GROUP) !== GROUP || ![ISSUER.kind, CLUSTER_ISSUER.kind].includes(kind))
      return undefined;
    const [own, other] = kind === ISSUER.kind ? [ISSUER, CLUSTER_ISSUER] : [CLUSTER_ISSUER, ISSUER];
    const edit: Edit = stated
      ? { op: 'set', path: [...ANNOTATIONS, KIND_KEY], value: other.kind }
      : { op: 'rename', path, key: isShared ? ISSUER_KEY : CLUSTER_ISSUER_KEY };
    const namespace = own === ISSUER ? ownNamespace({ object }) : undefined;
    return { ...own, version: 'v1', namespace, otherKinds: [{ ...other, edits: [edit] }] };
  },
};

export const issuerAnnotationHints: Hints = {
  'metadata.annotations.cert-manager\\.io/issuer': namesIssuer,
  'metadata.annotations.cert-manager\\.io/cluster-issuer': namesIssuer,
};
