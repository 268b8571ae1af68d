import { mapAt, type Path, stringAt, toPointer } from '@formwork/document';
import {
  type QuickFix,
  type Resource,
  type ResourceIndex,
  type RuleContext,
  sameKind,
  someOf,
  type WorkspaceRule,
} from '@formwork/schemas';
import { isTemplated } from '@formwork/schemas/references';
import { freeName } from '../../kit/new-part.ts';
import { appending, change } from '../../kit/quick-fixes.ts';
import { walk } from '../../kit/walk.ts';
import { admitsHost, coversHost, type Host, hostsOf, isWildcard } from '../hosts.ts';
import { GATEWAY, INGRESS, ROUTES } from '../kinds.ts';
import { attachedListeners, listenersOf, parentsOf } from '../listeners.ts';
import { annotatedIssuer, type TlsEntry, tlsEntriesOf } from '../tls/annotations.ts';
import { certificatesBehind, certifiedNames, certifies, describeCertificate } from '../tls/certificates.ts';

const LISTENER_DEPTH = ['spec', 'listeners', 0].length;

/** A Gateway's Certificate has its listeners' hostnames, so the host needs a listener, unless a route could not use it. */
function listening(gateway: Resource, secretPath: Path, { path, value: host }: Host, asker: Resource): QuickFix {
  const listener = mapAt(gateway.object, secretPath.slice(0, LISTENER_DEPTH));
  const hostname = stringAt(listener, ['hostname']) ?? '';
  if (walk(asker.object, 'spec.parentRefs.*.sectionName').length > 0 && isWildcard(hostname)) {
    const domain = hostname.slice(1);
    const covered = `${host.replace(domain, '').replaceAll('.', '-')}${domain}`;
    return { ...change(path, covered), title: `Use ${covered}` };
  }
  const taken = listenersOf(gateway).map(({ name }) => name);
  const added = { ...listener, name: freeName('https', (name) => taken.includes(name)), hostname: host };
  const edit = appending(gateway.object, ['spec', 'listeners'], added);
  return { title: `Add a listener for ${host} to Gateway ${gateway.name}`, edits: [edit], resourceId: gateway.id };
}

function certifying(certificate: Resource, uncovered: Host, asker: Resource, entry: TlsEntry): QuickFix {
  const host = uncovered.value;
  const { generated, object, name, id } = certificate;
  if (!generated)
    return {
      title: `Add ${host} to Certificate ${name}`,
      edits: [appending(object, ['spec', 'dnsNames'], host)],
      resourceId: id,
    };
  const [secret] = entry.secrets;
  if (secret && annotatedIssuer(asker.object) && generated.by.id !== asker.id)
    return change(secret.path, `${asker.name}-${secret.name}`);
  if (!sameKind(generated.by, INGRESS)) return listening(generated.by, generated.path, uncovered, asker);
  const edit = appending(generated.by.object, [...generated.path.slice(0, -1), 'hosts'], host);
  return {
    title: `Add ${host} to the TLS hosts of Ingress ${generated.by.name}`,
    edits: [edit],
    resourceId: generated.by.id,
  };
}

function reportUncovered(
  { resource, report }: RuleContext,
  { path, value }: Host,
  entry: TlsEntry,
  certificate: Resource,
): void {
  const names = someOf(certifiedNames(certificate), 3) || 'no host';
  const message = `Clients will refuse ${value}: ${describeCertificate(certificate)} is for ${names}.`;
  report(path, message, certifying(certificate, { path, value }, resource, entry));
}

/** A listener's wildcard needs only some name under it: which ones are used is up to the routes. */
function isServed(host: string, certificate: Resource, owner: Resource): boolean {
  return (
    certifies(certificate, host) ||
    (sameKind(owner, GATEWAY) && isWildcard(host) && certifiedNames(certificate).some((name) => admitsHost(host, name)))
  );
}

function checkEntries(context: RuleContext, workspace: ResourceIndex): void {
  const { resource } = context;
  const entries = tlsEntriesOf(resource.object);
  for (const entry of entries) {
    const certificates = certificatesBehind(entry, workspace);
    const [first] = certificates;
    // The only entry of an Ingress, if it lists no hosts, is for those of the rules.
    const hosts = entry.hosts.length === 0 && entries.length === 1 ? hostsOf(resource) : entry.hosts;
    for (const host of hosts) {
      if (first && !certificates.some((certificate) => isServed(host.value, certificate, resource)))
        reportUncovered(context, host, entry, first);
    }
  }
}

function checkRoute(context: RuleContext, workspace: ResourceIndex): void {
  const listeners = attachedListeners(parentsOf(context.resource, workspace));
  const ends = listeners.flatMap(({ gateway, path, hostname }) => {
    const entry = tlsEntriesOf(gateway.object).find((each) => toPointer(each.path) === toPointer(path));
    return entry ? [{ gateway, hostname, entry, certificates: certificatesBehind(entry, workspace) }] : [];
  });
  for (const host of hostsOf(context.resource).filter(({ value }) => !isWildcard(value))) {
    const serving = ends.filter(({ hostname }) => admitsHost(hostname, host.value));
    const [end] = serving;
    const certificate = end?.certificates[0];
    if (
      !end ||
      !certificate ||
      serving.some(
        ({ certificates }) => certificates.length === 0 || certificates.some((each) => certifies(each, host.value)),
      )
    )
      continue;
    // Where the certificate misses the listener's own hostname, the Gateway has the finding.
    if (end.hostname && !end.certificates.some((each) => isServed(end.hostname ?? '', each, end.gateway))) continue;
    reportUncovered(context, host, end.entry, certificate);
  }
}

export const certificateRules: readonly WorkspaceRule[] = [
  {
    id: 'traffic/host-not-certified',
    severity: 'warning',
    kinds: [INGRESS, GATEWAY, ...ROUTES],
    summary: 'Each host is among the names of the Certificate behind its Secret.',
    checkAcross: (context, workspace) =>
      (ROUTES.some((kind) => sameKind(kind, context.resource)) ? checkRoute : checkEntries)(context, workspace),
  },
  {
    id: 'traffic/tls-for-other-host',
    severity: 'warning',
    kinds: [INGRESS],
    summary: 'An Ingress does not have TLS for a host with no rule, and a rule for a host with no TLS.',
    checkAcross({ resource, report }, workspace) {
      const entries = tlsEntriesOf(resource.object);
      const [secured, routed] = [entries.flatMap(({ hosts }) => hosts), hostsOf(resource)];
      const keysOf = (hosts: readonly Host[]): Set<string> =>
        new Set(hosts.flatMap(({ value }) => [value, value.replace(/^[^.]*/, '*')]));
      const [securedNames, routedKeys] = [new Set(secured.map(({ value }) => value)), keysOf(routed)];
      const idle = secured.find(({ value }) => !routedKeys.has(value));
      const bare = routed.find((host) => ![...keysOf([host])].some((key) => securedNames.has(key)));
      if (!idle || !bare || coversHost(bare.value, idle.value) || isTemplated(`${idle.value} ${bare.value}`)) return;
      // Controllers serve a certificate for every name that it holds, listed or not.
      if (entries.some((entry) => certificatesBehind(entry, workspace).some((each) => certifies(each, bare.value))))
        return;
      const message = `TLS is set up for ${idle.value}, which no rule has, and not for the rule's host ${bare.value}.`;
      report(idle.path, message, { ...change(idle.path, bare.value), title: `Use ${bare.value}` });
    },
  },
];
