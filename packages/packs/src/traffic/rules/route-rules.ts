import type { Path } from '@formwork/document';
import {
  type QuickFix,
  type ReferenceTarget,
  type Resource,
  type ResourceIndex,
  type Severity,
  sameKind,
  type WorkspaceRule,
} from '@formwork/schemas';
import { isTemplated } from '@formwork/schemas/references';
import { SECRET } from '../../kit/hints.ts';
import { walkStrings } from '../../kit/walk.ts';
import { likeliestPort } from '../../workloads/offered-ports.ts';
import { describePorts } from '../../workloads/pods.ts';
import { portsOf } from '../../workloads/services.ts';
import { type Backend, backendsOf, externalName, hasOtherProtocol, serviceOf, servicePortOf } from '../backends.ts';
import { grantFor, holdsGrants, lacksGrant } from '../grants.ts';
import { hostsOf } from '../hosts.ts';
import { GATEWAY, gatewayApiTarget, INGRESS, ROUTES } from '../kinds.ts';
import { attachedListeners, parentsOf, takesHost } from '../listeners.ts';
import { hostRefusal, parentRefusal } from '../refusals.ts';
import { certificatesBehind } from '../tls/certificates.ts';

interface Crossing {
  readonly path: Path;
  readonly name: string;
  readonly target: ReferenceTarget;
}

function crossingsOf(resource: Resource): Crossing[] {
  if (!sameKind(resource, GATEWAY)) return backendsOf(resource);
  const { object } = resource;
  return walkStrings(object, 'spec.listeners.*.tls.certificateRefs.*.name').map(({ path, value }) => ({
    path: path.slice(0, -1),
    name: value,
    target: gatewayApiTarget({ object, path }, SECRET),
  }));
}

/** Files that hold the target, or grants beside it, are where its grant belongs. */
function isManagedHere({ path, name, target }: Crossing, workspace: ResourceIndex): boolean {
  const { namespace } = target;
  const isCertified =
    sameKind(target, SECRET) &&
    certificatesBehind({ path, hosts: [], secrets: [{ path, name, namespace }] }, workspace).length > 0;
  return isCertified || workspace.find(target, name, namespace) !== undefined || holdsGrants(namespace, workspace);
}

function grantRule(name: string, severity: Severity, summary: string): WorkspaceRule {
  return {
    id: `traffic/${name}`,
    severity,
    kinds: [GATEWAY, ...ROUTES],
    summary,
    checkAcross({ resource, report }, workspace) {
      // A mesh's route, whose parents are Services, needs no grant.
      const parents = parentsOf(resource, workspace);
      if (parents.length > 0 && parents.every(({ target }) => target.kind === 'Service')) return;
      for (const crossing of crossingsOf(resource)) {
        const { path, target } = crossing;
        if (
          !crossing.name ||
          !lacksGrant(resource, target, crossing.name, workspace) ||
          isManagedHere(crossing, workspace) !== (severity === 'warning')
        )
          continue;
        const message = `To use ${target.kind} ${crossing.name}, this needs a ReferenceGrant in namespace ${target.namespace}, and ${severity === 'warning' ? 'none in these files allows it' : 'it must exist in the cluster'}.`;
        report([...path, 'namespace'], message, {
          title: 'Add a ReferenceGrant',
          edits: [],
          adds: grantFor(resource, target, crossing.name),
        });
      }
    },
  };
}

function switchToPort(owner: Resource, { port, portPath, path }: Backend, number: number): QuickFix {
  const value = sameKind(owner, INGRESS) ? { number } : number;
  return {
    title: `Use port ${number}`,
    edits: [
      typeof port === 'number'
        ? { op: 'set', path: portPath, value: number }
        : { op: 'set', path: [...path, 'port'], value },
    ],
  };
}

export const routeRules: readonly WorkspaceRule[] = [
  {
    id: 'traffic/backend-port',
    severity: 'warning',
    kinds: [INGRESS, ...ROUTES],
    summary: "A backend's port is a port of its Service.",
    checkAcross({ resource, report }, workspace) {
      for (const backend of backendsOf(resource)) {
        const { port, portPath } = backend;
        const service = serviceOf(backend, workspace);
        if (!service || port === undefined || port === 'use-annotation' || isTemplated(String(port))) continue;
        const ports = portsOf(service);
        if (
          externalName(service) !== undefined ||
          servicePortOf(backend, service) ||
          ports.some(({ number }) => !number)
        )
          continue;
        const behind = ports.find(({ target }) => target === port);
        const meant = (behind ?? likeliestPort(port, ports))?.number;
        if (!meant) continue;
        const cause = behind ? `${port} is the port of its pods` : `Its ports: ${describePorts(ports)}`;
        report(
          portPath,
          `Service ${service.name} has no port ${port}. ${cause}.`,
          switchToPort(resource, backend, meant),
        );
      }
    },
  },
  {
    id: 'traffic/backend-protocol',
    severity: 'warning',
    kinds: [INGRESS, ...ROUTES],
    summary: "A backend's port is for TCP, or for UDP in a UDPRoute.",
    checkAcross({ resource, report }, workspace) {
      for (const backend of backendsOf(resource)) {
        const service = serviceOf(backend, workspace);
        const port = service && externalName(service) === undefined && servicePortOf(backend, service);
        if (!port || !hasOtherProtocol(port, backend)) continue;
        const { protocol } = backend;
        const fitting = portsOf(service).find((each) => each.protocol === protocol)?.number;
        report(
          backend.portPath,
          `Port ${backend.port} of Service ${service.name} is for ${port.protocol}, and this ${resource.kind} needs ${protocol}.`,
          fitting
            ? switchToPort(resource, backend, fitting)
            : {
                title: `Change the Service's port to ${protocol}`,
                edits: [{ op: 'set', path: [...port.path, 'protocol'], value: protocol }],
                resourceId: service.id,
              },
        );
      }
    },
  },
  {
    id: 'traffic/route-refused',
    severity: 'warning',
    kinds: ROUTES,
    summary: "A listener of each parent Gateway takes the route's kind, namespace and hosts.",
    checkAcross({ resource, report }, workspace) {
      const parents = parentsOf(resource, workspace);
      const refusals = parents.flatMap((parent) => parentRefusal(resource, parent, workspace) ?? []);
      const listeners = attachedListeners(parents);
      const knowsAll = refusals.length === 0 && listeners.length > 0 && parents.every(({ gateway }) => gateway);
      const unheard = hostsOf(resource).filter(
        ({ value }) => knowsAll && !listeners.some((listener) => takesHost(listener, value)),
      );
      for (const { path, message, quickFix } of [...refusals, ...unheard.map((host) => hostRefusal(host, listeners))])
        report(path, message, quickFix);
    },
  },
  grantRule(
    'reference-not-granted',
    'warning',
    'A reference to an object of the files in another namespace has its ReferenceGrant.',
  ),
  grantRule('grant-elsewhere', 'info', 'A reference into another namespace has its ReferenceGrant in the files.'),
];
