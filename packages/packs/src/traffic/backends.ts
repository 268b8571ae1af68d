import { type Path, stringAt, type Value } from '@formwork/document';
import { type ReferenceTarget, type Resource, type ResourceIndex, sameKind } from '@formwork/schemas';
import { SERVICE } from '../kit/hints.ts';
import { perWorkspace } from '../kit/per-workspace.ts';
import { type Found, numberAt, walk } from '../kit/walk.ts';
import { portsOf, type ServicePort } from '../workloads/services.ts';
import { gatewayApiTarget, INGRESS, ROUTES } from './kinds.ts';

/** Where an Ingress or route sends traffic. */
export interface Backend {
  /** The map that holds the name. */
  readonly path: Path;
  readonly name: string;
  readonly target: ReferenceTarget;
  /** A port's number or, in an Ingress, its name. */
  readonly port: string | number | undefined;
  readonly portPath: Path;
  /** What the port must carry. */
  readonly protocol: 'TCP' | 'UDP';
}

/** Reads the `service` of an Ingress's backend, or one of a route's `backendRefs`. */
export function backendAt(owner: Resource, { path, value }: Found): Backend {
  const name = stringAt(value, ['name']) ?? '';
  if (!sameKind(owner, INGRESS)) {
    const target = gatewayApiTarget({ object: owner.object, path: [...path, 'name'] }, SERVICE);
    const protocol = owner.kind === 'UDPRoute' ? 'UDP' : 'TCP';
    return { path, name, target, port: numberAt(value, ['port']), portPath: [...path, 'port'], protocol };
  }
  const portName = stringAt(value, ['port', 'name']) || undefined;
  return {
    path,
    name,
    target: { ...SERVICE, namespace: owner.namespace },
    port: portName ?? numberAt(value, ['port', 'number']),
    portPath: [...path, 'port', portName ? 'name' : 'number'],
    protocol: 'TCP',
  };
}

export function backendsOf(owner: Resource): Backend[] {
  const patterns = sameKind(owner, INGRESS)
    ? ['spec.defaultBackend.service', 'spec.rules.*.http.paths.*.backend.service']
    : ['spec.rules.*.backendRefs.*', 'spec.rules.*.filters.*.requestMirror.backendRef'];
  return patterns.flatMap((pattern) => walk(owner.object, pattern)).map((found) => backendAt(owner, found));
}

export function serviceOf({ name, target }: Backend, workspace: ResourceIndex): Resource | undefined {
  return sameKind(target, SERVICE) ? workspace.find(SERVICE, name, target.namespace) : undefined;
}

/** The ids of the Services that an Ingress or route leads to. */
export const routedServices = perWorkspace((workspace) => {
  const backends = [INGRESS, ...ROUTES].flatMap((kind) => workspace.ofKind(kind)).flatMap(backendsOf);
  return new Set(backends.map((backend) => serviceOf(backend, workspace)?.id));
});

/** A Service may list one number for both TCP and UDP. */
export function servicePortOf({ port, protocol }: Backend, service: Resource): ServicePort | undefined {
  const named = portsOf(service).filter(({ name, number }) => port !== undefined && (port === name || port === number));
  return named.find((each) => each.protocol === protocol) ?? named[0];
}

/** A protocol that still holds a variable may turn out right. */
export function hasOtherProtocol({ protocol }: ServicePort, backend: Backend): boolean {
  return protocol !== backend.protocol && ['TCP', 'UDP', 'SCTP'].includes(protocol);
}

/** Such a Service is a name in the DNS, so it takes any port. */
export function externalName({ object }: { readonly object: Value }): string | undefined {
  return stringAt(object, ['spec', 'type']) === 'ExternalName'
    ? (stringAt(object, ['spec', 'externalName']) ?? '')
    : undefined;
}
