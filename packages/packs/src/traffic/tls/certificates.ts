import { stringAt } from '@formwork/document';
import { identify, type Resource, type ResourceIndex } from '@formwork/schemas';
import { isTemplated } from '@formwork/schemas/references';
import { askedNames } from '../../cert-manager/issuing.ts';
import { CERTIFICATE } from '../../cert-manager/kinds.ts';
import { NamespacedGroups, perWorkspace } from '../../kit/per-workspace.ts';
import { coversHost } from '../hosts.ts';
import { GATEWAY, INGRESS } from '../kinds.ts';
import { annotatedCertificates, type TlsEntry } from './annotations.ts';

/** Loose files may hold one Certificate for each environment. More than this are not compared. */
const MOST_WRITERS = 20;

/** The Certificates that an Ingress or Gateway asks for by annotation. */
export function certificatesOf(by: Resource): Resource[] {
  return annotatedCertificates(by.object).flatMap(({ object, path }) => {
    const identity = identify(object);
    return identity ? [{ ...identity, id: `${by.id} ${identity.name}`, object, generated: { by, path } }] : [];
  });
}

/** The written Certificates, then those that annotations ask for. */
export function certificatesIn(workspace: ResourceIndex): Resource[] {
  const annotated = [...workspace.ofKind(INGRESS), ...workspace.ofKind(GATEWAY)].flatMap(certificatesOf);
  return [...workspace.ofKind(CERTIFICATE), ...annotated];
}

const writersIn = perWorkspace((workspace) => {
  const writers = new NamespacedGroups<Resource>();
  for (const certificate of certificatesIn(workspace))
    writers.add(stringAt(certificate.object, ['spec', 'secretName']) ?? '', certificate.namespace, certificate);
  return writers;
});

/**
 * The Certificates that may be behind an entry's Secrets; none unless each Secret has one. A written Certificate wins
 * over an annotation, and of two annotated objects the first does, as cert-manager leaves another's Certificate alone.
 */
export function certificatesBehind({ secrets }: TlsEntry, workspace: ResourceIndex): Resource[] {
  const lists = secrets.map(({ name, namespace }) => {
    const writers = writersIn(workspace).get(name, namespace, MOST_WRITERS);
    const written = writers.filter(({ generated }) => !generated);
    if (writers.length >= MOST_WRITERS) return [];
    return written.length > 0
      ? written
      : writers.filter(({ generated }) => generated?.by.name === writers[0]?.generated?.by.name);
  });
  return lists.every((list) => list.length > 0) ? lists.flat() : [];
}

/** The names that a client checks. An ACME server adds the common name to them, and a private CA does not. */
export function certifiedNames(certificate: Resource): string[] {
  const { names, commonName } = askedNames(certificate);
  return (names.length > 0 || !commonName ? names : [commonName]).map(({ name }) => name);
}

export function certifies(certificate: Resource, host: string): boolean {
  return certifiedNames(certificate).some((name) => coversHost(name, host) || isTemplated(`${name} ${host}`));
}

/** Such as `Certificate web` or `the Certificate that Ingress shop asks for`. */
export function describeCertificate({ name, generated }: Resource): string {
  return generated
    ? `the Certificate that ${generated.by.kind} ${generated.by.name ?? ''} asks for`
    : `Certificate ${name ?? ''}`;
}
