import { listAt, mapAt, stringAt } from '@formwork/document';
import type { QuickFix, Resource, WorkspaceRule } from '@formwork/schemas';
import { SECRET } from '../../kit/hints.ts';
import { perWorkspace } from '../../kit/per-workspace.ts';
import { change } from '../../kit/quick-fixes.ts';
import { addingKey, holdsAnySet } from '../../kit/secret-key.ts';
import { isIpAddress } from '../addresses.ts';
import { askedNames, hasType, issuerOf, solversOf } from '../issuing.ts';
import { CERTIFICATE, CLUSTER_ISSUER, ISSUER, ISSUERS, issuerNamespace, issuerTarget, REQUEST } from '../kinds.ts';
import { pickSolver, whyNoSolver } from '../pick-solver.ts';
import { loadedDecoders } from '../x509/load-decoders.ts';
import { serveHost } from './serve-host.ts';

const KEY_ANNOTATION = 'cert-manager.io/private-key-secret-name';
const SECRET_NAME = ['spec', 'secretName'];

function secretId({ namespace, object }: Resource): string {
  return `${namespace ?? ''}/${stringAt(object, SECRET_NAME)}`;
}

/** The names of the Certificates that write each Secret. */
const secretWriters = perWorkspace((workspace) => {
  const writers = new Map<string, Set<string | undefined>>();
  for (const certificate of workspace.ofKind(CERTIFICATE)) {
    const id = secretId(certificate);
    writers.set(id, (writers.get(id) ?? new Set<string | undefined>()).add(certificate.name));
  }
  return writers;
});

function listing({ object }: Resource, field: string, name: string): QuickFix {
  const path = ['spec', field];
  const { length } = listAt(object, path);
  return {
    title: `Add it to ${field}`,
    edits: [length > 0 ? { op: 'insert', path: [...path, length], value: name } : { op: 'set', path, value: [name] }],
  };
}

export const acrossRules: readonly WorkspaceRule[] = [
  {
    id: 'cert-manager/issuer-other-kind',
    severity: 'warning',
    kinds: [CERTIFICATE, REQUEST],
    summary:
      '`issuerRef` does not ask for an Issuer where the files hold a ClusterIssuer of that name, or the reverse.',
    checkAcross({ resource, report }, workspace) {
      const asked = issuerTarget(resource.object)?.kind;
      const name = stringAt(resource.object, ['spec', 'issuerRef', 'name']);
      if (!asked || !name || issuerOf(resource, workspace)) return;
      const other = workspace.find(asked === ISSUER.kind ? CLUSTER_ISSUER : ISSUER, name, resource.namespace);
      if (!other) return;
      const path = ['spec', 'issuerRef', 'kind'];
      const message = `This asks for ${asked} ${name}, but these files hold ${other.kind} ${name}. To use that one, set kind to ${other.kind}.`;
      report(path, message, change(path, other.kind));
    },
  },
  {
    id: 'cert-manager/no-solver',
    severity: 'error',
    kinds: [CERTIFICATE, REQUEST],
    summary: 'Each name is served by a solver of its ACME issuer.',
    checkAcross({ resource, report }, workspace) {
      const issuer = issuerOf(resource, workspace);
      // An issuer with no solvers at all may rely on names authorised beforehand; it has a warning of its own.
      if (!issuer || solversOf(issuer).length === 0) return;
      for (const { path, name } of askedNames(resource, loadedDecoders()?.decodeRequest).names) {
        const pick = pickSolver(solversOf(issuer), name, mapAt(resource.object, ['metadata', 'labels']));
        if (pick.ranked.length > 0) continue;
        report(
          path,
          `No solver of ${issuer.kind} ${issuer.name} serves ${name}. ${whyNoSolver(name, pick)}`,
          serveHost(issuer, name, pick),
        );
      }
    },
  },
  {
    id: 'cert-manager/acme-common-name',
    severity: 'error',
    kinds: [CERTIFICATE, REQUEST],
    summary: 'With an ACME issuer, the common name is also in `dnsNames` or `ipAddresses`.',
    checkAcross({ resource, report }, workspace) {
      if (!hasType(issuerOf(resource, workspace), 'acme')) return;
      const { commonName, names } = askedNames(resource, loadedDecoders()?.decodeRequest);
      if (!commonName || names.some(({ name }) => name === commonName.name)) return;
      const field = isIpAddress(commonName.name) ? 'ipAddresses' : 'dnsNames';
      const quickFix = resource.kind === CERTIFICATE.kind ? listing(resource, field, commonName.name) : undefined;
      report(
        commonName.path,
        `An ACME issuer needs the common name among the ${field} too. Add it there, or drop it.`,
        quickFix,
      );
    },
  },
  {
    id: 'cert-manager/shared-secret',
    severity: 'error',
    kinds: [CERTIFICATE],
    summary: 'No two Certificates write one Secret.',
    checkAcross({ resource, report }, workspace) {
      if (!stringAt(resource.object, SECRET_NAME)) return;
      for (const other of secretWriters(workspace).get(secretId(resource)) ?? []) {
        if (!other || other === resource.name) continue;
        report(
          SECRET_NAME,
          `Certificate ${other} writes this Secret too, so only one is issued. Give each its own.`,
          change(SECRET_NAME, `${resource.name}-${stringAt(resource.object, SECRET_NAME)}`),
        );
        return;
      }
    },
  },
  {
    id: 'cert-manager/self-signed-key',
    severity: 'error',
    kinds: [REQUEST],
    summary: "A request to a self-signed issuer names its key's Secret by annotation.",
    checkAcross({ resource, report }, workspace) {
      const path = ['metadata', 'annotations', KEY_ANNOTATION];
      if (hasType(issuerOf(resource, workspace), 'selfSigned') && !stringAt(resource.object, path)) {
        report(
          path,
          `A self-signed issuer signs with the request's own key. Name its Secret in the annotation ${KEY_ANNOTATION}.`,
        );
      }
    },
  },
  {
    id: 'cert-manager/tpp-credentials',
    severity: 'warning',
    kinds: ISSUERS,
    summary: 'The Secret of a self-hosted Venafi issuer has `access-token`, or `username` and `password`.',
    checkAcross({ resource, report }, workspace) {
      const path = ['spec', 'venafi', 'tpp', 'credentialsRef', 'name'];
      const name = stringAt(resource.object, path);
      const secret = name && workspace.find(SECRET, name, issuerNamespace(resource));
      if (secret && !holdsAnySet(secret, [['access-token'], ['username', 'password']])) {
        report(
          path,
          `Secret ${name} needs the key access-token, or the keys username and password.`,
          addingKey(secret, 'access-token'),
        );
      }
    },
  },
];
