import { stringAt, type ValueMap } from '@formwork/document';
import type { Resource, ResourceIndex } from '@formwork/schemas';
import { SERVICE } from '../kit/hints.ts';
import { type Selecting, selectedLists } from '../kit/selecting.ts';
import { numberAt, walk } from '../kit/walk.ts';
import { type Pods, type Port, podsIn, portAt } from './pods.ts';

export interface ServicePort extends Port {
  /** The name or number of the pods' port. */
  readonly target: string | number | undefined;
}

export function portsOf({ object }: Resource): ServicePort[] {
  return walk(object, 'spec.ports.*').map(({ value, path }) => {
    const port = portAt(value, path, 'port');
    return { ...port, target: stringAt(value, ['targetPort']) || numberAt(value, ['targetPort']) || port.number };
  });
}

/** The port that pods declare for a Service's port. */
export function declaredPort({ target, protocol }: ServicePort, ports: readonly Port[]): Port | undefined {
  return ports.find(
    (port) => port.protocol === protocol && target === (typeof target === 'string' ? port.name : port.number),
  );
}

/** The number that the pods' EndpointSlice gives for a Service's port. A number need not be declared; a name must. */
export function endpointPort(port: ServicePort, pods: Pods): number | undefined {
  return typeof port.target === 'number' ? port.target : declaredPort(port, pods.ports)?.number;
}

/** The ports of a Service that leads to each of these. Containers may repeat a name or number, and a Service may not. */
export function servicePortsFor(ports: readonly Port[]): ValueMap[] {
  const distinct = [...new Map(ports.map((port) => [`${port.number} ${port.protocol}`, port])).values()];
  return distinct.flatMap(({ name: given, number, protocol }) => {
    if (number === undefined) return [];
    const name = ports.filter((port) => port.name === given).length === 1 ? given : undefined;
    return {
      name: name ?? `${protocol.toLowerCase()}-${number}`,
      port: number,
      targetPort: name ?? number,
      ...(protocol !== 'TCP' && { protocol }),
    };
  });
}

export const serviceSelecting: Selecting<Pods> = {
  kind: SERVICE,
  path: ['spec', 'selector'],
  isPlain: true,
  noun: 'pod',
  members: podsIn,
  suits: (service, pods) => portsOf(service).some((port) => declaredPort(port, pods.ports)),
};

export function podsBehind(service: Resource, workspace: ResourceIndex): readonly Pods[] {
  return selectedLists(serviceSelecting, service, workspace)[0] ?? [];
}
