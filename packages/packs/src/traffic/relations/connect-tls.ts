import { type Edit, stringAt } from '@formwork/document';
import { type Connection, type Resource, sameKind } from '@formwork/schemas';
import { CERTIFICATE, CLUSTER_ISSUER, ISSUER } from '../../cert-manager/kinds.ts';
import { KEY_PAIR, SECRET } from '../../kit/hints.ts';
import { mayShareNamespace } from '../../kit/per-workspace.ts';
import { appending } from '../../kit/quick-fixes.ts';
import { holdsAnySet } from '../../kit/secret-key.ts';
import { hostsOf } from '../hosts.ts';
import { INGRESS } from '../kinds.ts';
import {
  ANNOTATIONS,
  annotationOf,
  CLUSTER_ISSUER_KEY,
  GROUP_KEY,
  ISSUER_KEY,
  KIND_KEY,
  tlsEntriesOf,
} from '../tls/annotations.ts';

/** A first `tls` entry, for the hosts of an Ingress's rules. */
function firstEntry(ingress: Resource, secretName: string): Edit {
  const hosts = [...new Set(hostsOf(ingress).map(({ value }) => value))];
  return appending(ingress.object, ['spec', 'tls'], { ...(hosts.length > 0 && { hosts }), secretName });
}

function connectIssuer(from: Resource, to: Resource): Connection[] {
  const key = sameKind(to, ISSUER) ? ISSUER_KEY : CLUSTER_ISSUER_KEY;
  const stale = [ISSUER_KEY, CLUSTER_ISSUER_KEY, KIND_KEY, GROUP_KEY].filter(
    (each) => each !== key && annotationOf(from.object, each) !== undefined,
  );
  const lacksTls = sameKind(from, INGRESS) && tlsEntriesOf(from.object).length === 0;
  const edits: Edit[] = [
    { op: 'set', path: [...ANNOTATIONS, key], value: to.name ?? '' },
    ...stale.map((each): Edit => ({ op: 'remove', path: [...ANNOTATIONS, each] })),
    ...(lacksTls ? [firstEntry(from, `${from.name}-tls`)] : []),
  ];
  return [{ title: 'Get certificates from it', edits }];
}

/** A generated Secret may, unless its keys are known. */
function mayHoldKeyPair(secret: Resource): boolean {
  if (!sameKind(secret, SECRET)) return false;
  const { generated } = secret;
  return generated ? KEY_PAIR.every((key) => generated.keys?.includes(key) ?? true) : holdsAnySet(secret, [KEY_PAIR]);
}

/** The ways in which an Ingress or Gateway can use an issuer, a Certificate or a Secret. */
export function connectTls(from: Resource, to: Resource): Connection[] {
  if (sameKind(to, CLUSTER_ISSUER)) return connectIssuer(from, to);
  if (!mayShareNamespace(from.namespace, to.namespace)) return [];
  if (sameKind(to, ISSUER)) return connectIssuer(from, to);
  const name = mayHoldKeyPair(to) ? to.name : sameKind(to, CERTIFICATE) && stringAt(to.object, ['spec', 'secretName']);
  const entries = tlsEntriesOf(from.object);
  if (!name || entries.some(({ secrets }) => secrets.some((secret) => secret.name === name))) return [];
  const isIngress = sameKind(from, INGRESS);
  if (isIngress && entries.length === 0) return [{ title: 'Serve TLS with it', edits: [firstEntry(from, name)] }];
  return entries.map(({ path, hosts }, index) => ({
    title: `Serve TLS for ${hosts[0]?.value ?? `entry ${index + 1}`} with it`,
    edits: [
      isIngress
        ? { op: 'set', path: [...path, 'secretName'], value: name }
        : { op: 'set', path: [...path, 'tls', 'certificateRefs'], value: [{ name }] },
    ],
  }));
}
