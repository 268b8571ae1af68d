import { stringAt } from '@formwork/document';
import { type Resource, sameKind, type WorkspaceRule } from '@formwork/schemas';
import { isSlip, isTemplated, stemOf } from '@formwork/schemas/references';
import { CERTIFICATE } from '../../cert-manager/kinds.ts';
import { SECRET, SERVICE } from '../../kit/hints.ts';
import { NamespacedGroups, perWorkspace } from '../../kit/per-workspace.ts';
import { change } from '../../kit/quick-fixes.ts';
import { podsBehind } from '../../workloads/services.ts';
import { backendsOf, routedServices, serviceOf } from '../backends.ts';
import { GATEWAY, INGRESS, ROUTES } from '../kinds.ts';
import { tlsEntriesOf } from '../tls/annotations.ts';
import { certificatesBehind, certifiedNames } from '../tls/certificates.ts';

/** The check of every reference reports these. */
function isNearName(typed: string, meant: string): boolean {
  return isSlip(typed, meant) || stemOf(typed) === stemOf(meant);
}

/** The Services that no route leads to, by the name of each workload that they select. */
const idleServices = perWorkspace((workspace) => {
  const routed = routedServices(workspace);
  const groups = new NamespacedGroups<Resource>();
  for (const service of workspace.ofKind(SERVICE).filter(({ id }) => !routed.has(id))) {
    const [only, other] = podsBehind(service, workspace);
    if (only?.resource.name && !other) groups.add(only.resource.name, service.namespace, service);
  }
  return groups;
});

const secretOf = ({ object }: Resource): string => stringAt(object, ['spec', 'secretName']) ?? '';

/** The Certificates whose Secret no Ingress or Gateway serves, by each of their names. */
const idleCertificates = perWorkspace((workspace) => {
  const entries = [...workspace.ofKind(INGRESS), ...workspace.ofKind(GATEWAY)].flatMap(({ object }) =>
    tlsEntriesOf(object),
  );
  const served = new Set(entries.flatMap(({ secrets }) => secrets.map(({ name }) => name)));
  const groups = new NamespacedGroups<Resource>();
  for (const certificate of workspace
    .ofKind(CERTIFICATE)
    .filter((each) => secretOf(each) && !served.has(secretOf(each))))
    for (const name of new Set(certifiedNames(certificate))) groups.add(name, certificate.namespace, certificate);
  return groups;
});

/** For a name that is nothing like the right one, where the objects around it show which was meant. */
export const wrongNameRules: readonly WorkspaceRule[] = [
  {
    id: 'traffic/backend-names-workload',
    severity: 'warning',
    kinds: [INGRESS, ...ROUTES],
    summary: "A backend does not have a workload's name in place of that of its Service, which no route uses.",
    checkAcross({ resource, report }, workspace) {
      for (const backend of backendsOf(resource)) {
        const { name, target, path } = backend;
        if (!sameKind(target, SERVICE) || serviceOf(backend, workspace)) continue;
        const [service, rival] = idleServices(workspace).get(name, target.namespace, 2);
        if (!service?.name || rival || isNearName(name, service.name)) continue;
        const message = `Service ${name} is not in these files. The pods of that name are behind Service ${service.name}.`;
        report([...path, 'name'], message, {
          ...change([...path, 'name'], service.name),
          title: `Use ${service.name}`,
        });
      }
    },
  },
  {
    id: 'traffic/certificate-not-served',
    severity: 'warning',
    kinds: [INGRESS, GATEWAY],
    summary: "A host's Secret is not one that nothing writes, while that of the host's Certificate is served nowhere.",
    checkAcross({ resource, report }, workspace) {
      for (const entry of tlsEntriesOf(resource.object)) {
        const [[host], [secret, other]] = [entry.hosts, entry.secrets];
        if (!host || !secret || other || isTemplated(secret.name)) continue;
        if (workspace.find(SECRET, secret.name, secret.namespace) || certificatesBehind(entry, workspace).length > 0)
          continue;
        const [certificate] = idleCertificates(workspace).get(host.value, secret.namespace, 1);
        if (!certificate) continue;
        const meant = secretOf(certificate);
        if (isNearName(secret.name, meant) || stemOf(secret.name) === stemOf(certificate.name ?? '')) continue;
        const message = `No Certificate in these files writes Secret ${secret.name}. The one for ${host.value} writes ${meant}.`;
        report(secret.path, message, { ...change(secret.path, meant), title: `Use ${meant}` });
      }
    },
  },
];
