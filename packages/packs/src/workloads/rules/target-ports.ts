import { toJson, valueAt } from '@formwork/document';
import type { QuickFix, Severity, WorkspaceRule } from '@formwork/schemas';
import { isTemplated } from '@formwork/schemas/references';
import { SERVICE } from '../../kit/hints.ts';
import { appending, change } from '../../kit/quick-fixes.ts';
import { likeliestPort, offeredPorts } from '../offered-ports.ts';
import { describePorts, type Pods, type Port } from '../pods.ts';
import { declaredPort, podsBehind, portsOf, type ServicePort } from '../services.ts';

const nameOf = ({ resource }: Pods): string => `${resource.kind} ${resource.name ?? ''}`;

function redirect(port: ServicePort, offered: readonly Port[]): QuickFix | undefined {
  const twin = offered.find(({ name, number }) => name === port.target || number === port.target);
  if (twin) return change([...port.path, 'protocol'], twin.protocol);
  const meant = likeliestPort(
    port.target ?? '',
    offered.filter(({ protocol }) => protocol === port.protocol),
  );
  const value = meant?.name ?? meant?.number;
  return value === undefined ? undefined : change([...port.path, 'targetPort'], value);
}

function declare({ target = '', number = 80, protocol }: ServicePort, { resource, specPath }: Pods): QuickFix {
  const path = [...specPath, 'containers', 0, 'ports'];
  const value = { name: target, containerPort: number, ...(protocol !== 'TCP' && { protocol }) };
  return {
    title: `Declare ${target} as port ${number} of ${resource.name}`,
    edits: [appending(resource.object, path, value)],
    resourceId: resource.id,
  };
}

/** A flag, variable or probe that holds the number shows that something listens there. */
function mentions({ resource, specPath }: Pods, number: number): boolean {
  const spec = toJson(valueAt(resource.object, specPath) ?? null).replace(/"containerPort":\s*\d+/g, '');
  return spec.split(/\D+/).includes(String(number));
}

function isDigitAway(target: string, other: string): boolean {
  return (
    other.includes(target) ||
    target.includes(other) ||
    (other.length === target.length && [...target].filter((digit, place) => digit !== other[place]).length <= 1)
  );
}

/** The Service's own number was carried over, or a digit is wrong. */
function isNearMiss({ target, number }: ServicePort, offered: readonly Port[]): boolean {
  return target === number || offered.some((port) => isDigitAway(String(target), String(port.number)));
}

/** Where other ports of the Service do meet the pods: the port of the same name, which nothing leads to. */
function idleNamesake(port: ServicePort, all: readonly ServicePort[], offered: readonly Port[]): Port[] {
  const used = new Set(all.map((each) => declaredPort(each, offered)?.number));
  return offered.filter(
    ({ name, number, protocol }) => name && name === port.name && protocol === port.protocol && !used.has(number),
  );
}

/** A container may listen on a port that it does not declare, so only a near miss earns a warning. */
function undeclaredPortRule(name: string, severity: Severity, summary: string): WorkspaceRule {
  return {
    id: `workloads/${name}`,
    severity,
    kinds: [SERVICE],
    summary,
    checkAcross({ resource, report }, workspace) {
      const selected = podsBehind(resource, workspace);
      const [pods] = selected;
      const [ports, offered] = [portsOf(resource), offeredPorts(selected)];
      if (!pods || valueAt(resource.object, ['spec', 'clusterIP']) === 'None') return;
      if (offered.some(({ number }) => !number)) return;
      const astray = ports.filter((port) => !declaredPort(port, offered));
      for (const port of astray) {
        const { target, protocol } = port;
        const candidates = astray.length < ports.length ? idleNamesake(port, ports, offered) : offered;
        if (isNearMiss(port, candidates) !== (severity === 'warning')) continue;
        const quickFix = redirect(port, candidates);
        if (typeof target !== 'number' || !quickFix || mentions(pods, target)) continue;
        const message = `This sends ${protocol} traffic to port ${target}, which ${nameOf(pods)} does not declare. Its ports: ${describePorts(offered)}.`;
        const field = valueAt(resource.object, [...port.path, 'targetPort']) === undefined ? 'port' : 'targetPort';
        report([...port.path, field], message, quickFix);
      }
    },
  };
}

export const targetPortRules: readonly WorkspaceRule[] = [
  {
    id: 'workloads/target-port-name',
    severity: 'warning',
    kinds: [SERVICE],
    summary: 'A named `targetPort` is a port of the selected pods, with the same protocol.',
    checkAcross({ resource, report }, workspace) {
      const selected = podsBehind(resource, workspace);
      const [pods] = selected;
      if (!pods) return;
      const offered = offeredPorts(selected);
      for (const port of portsOf(resource)) {
        const { target, protocol } = port;
        if (typeof target !== 'string' || isTemplated(target) || declaredPort(port, offered)) continue;
        const message = `${nameOf(pods)} has no ${protocol} port named ${target}, so this port gets no traffic. Its ports: ${describePorts(offered)}.`;
        report([...port.path, 'targetPort'], message, redirect(port, offered) ?? declare(port, pods));
      }
    },
  },
  undeclaredPortRule(
    'target-port-number',
    'warning',
    "A Service does not miss its pods' port by a digit, or for want of a `targetPort`.",
  ),
  undeclaredPortRule('undeclared-port', 'info', 'Where the pods declare ports, the Service leads to one of them.'),
];
