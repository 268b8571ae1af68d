import { listAt, type Path, stringAt, type Value, valueAt } from '@formwork/document';
import { type GroupKind, type ReferenceTarget, type Resource, type ResourceIndex, sameKind } from '@formwork/schemas';
import { isTemplated } from '@formwork/schemas/references';
import { labelsAt, readSelector, selectorMatches } from '../kit/label-index.ts';
import { mayShareNamespace } from '../kit/per-workspace.ts';
import { numberAt, walk } from '../kit/walk.ts';
import { hostsMeet, hostsOf } from './hosts.ts';
import { GATEWAY, gatewayApiTarget } from './kinds.ts';

export interface Listener {
  readonly gateway: Resource;
  readonly path: Path;
  readonly value: Value;
  readonly name: string;
  readonly port: number | undefined;
  readonly protocol: string;
  readonly hostname: string | undefined;
}

/** The tests by which a Gateway picks the listeners of a route, in order. */
export type ListenerTest = 'sectionName' | 'port' | 'kind' | 'namespace' | 'hostname';

/** One of a route's `parentRefs`. */
export interface Parent {
  readonly path: Path;
  readonly name: string;
  readonly target: ReferenceTarget;
  /** Absent when the parent is in no file, or is no Gateway. */
  readonly gateway?: Resource;
  /** Those that take the route or, with `failed`, those that came as far as that test. */
  readonly listeners: readonly Listener[];
  readonly failed?: ListenerTest;
}

export const NAMESPACE: GroupKind = { group: '', kind: 'Namespace' };
export const NAME_LABEL = 'kubernetes.io/metadata.name';

const KINDS_BY_PROTOCOL = new Map([
  ['HTTP', ['HTTPRoute', 'GRPCRoute']],
  ['HTTPS', ['HTTPRoute', 'GRPCRoute']],
  ['TLS', ['TLSRoute', 'TCPRoute']],
  ['TCP', ['TCPRoute']],
  ['UDP', ['UDPRoute']],
]);

export function listenersOf(gateway: Resource): Listener[] {
  return walk(gateway.object, 'spec.listeners.*').map(({ path, value }) => ({
    gateway,
    path,
    value,
    name: stringAt(value, ['name']) ?? '',
    port: numberAt(value, ['port']),
    protocol: stringAt(value, ['protocol']) ?? '',
    hostname: stringAt(value, ['hostname']) || undefined,
  }));
}

export function speaksProtocolOf({ protocol }: Listener, { kind }: GroupKind): boolean {
  return KINDS_BY_PROTOCOL.get(protocol)?.includes(kind) ?? true;
}

export function takesKind(listener: Listener, route: GroupKind): boolean {
  const listed = listAt(listener.value, ['allowedRoutes', 'kinds']);
  return listed.length > 0
    ? listed.some((each) => stringAt(each, ['kind']) === route.kind)
    : speaksProtocolOf(listener, route);
}

/** What the files cannot tell, such as the labels of a Namespace that they lack, counts as allowed. */
export function takesNamespace(
  { gateway, value }: Listener,
  { namespace }: Resource,
  workspace: ResourceIndex,
): boolean {
  const allowed = valueAt(value, ['allowedRoutes', 'namespaces']);
  const from = stringAt(allowed, ['from']) ?? 'Same';
  if (namespace === undefined || isTemplated(`${namespace} ${gateway.namespace}`)) return true;
  if (from === 'Same') return mayShareNamespace(gateway.namespace, namespace);
  if (from !== 'Selector') return true;
  const selector = readSelector(valueAt(allowed, ['selector']));
  const written = workspace.find(NAMESPACE, namespace);
  const keys = [...selector.labels.keys(), ...selector.tests.map((test) => stringAt(test, ['key']))];
  if (!written && keys.some((key) => key !== NAME_LABEL)) return true;
  return selectorMatches(
    selector,
    new Map([...labelsAt(written?.object, ['metadata', 'labels']), [NAME_LABEL, namespace]]),
  );
}

export function takesHost({ hostname }: Listener, host: string): boolean {
  return hostsMeet(hostname, host) || isTemplated(`${hostname} ${host}`);
}

/** Decides, as a Gateway's controller does, which listeners take a route through one parent reference. */
function attach(
  route: Resource,
  reference: Value,
  gateway: Resource,
  workspace: ResourceIndex,
): Pick<Parent, 'listeners' | 'failed'> {
  const [section, port] = [stringAt(reference, ['sectionName']), numberAt(reference, ['port'])];
  const hosts = hostsOf(route);
  const tests: [ListenerTest, (listener: Listener) => boolean][] = [
    ['sectionName', ({ name }) => !section || section === name || isTemplated(`${section} ${name}`)],
    ['port', (listener) => port === undefined || port === (listener.port ?? port)],
    ['kind', (listener) => takesKind(listener, route)],
    ['namespace', (listener) => takesNamespace(listener, route, workspace)],
    ['hostname', (listener) => hosts.length === 0 || hosts.some(({ value }) => takesHost(listener, value))],
  ];
  let listeners = listenersOf(gateway);
  for (const [name, test] of tests) {
    const passed = listeners.filter(test);
    if (passed.length === 0 && listeners.length > 0) return { listeners, failed: name };
    listeners = passed;
  }
  return { listeners };
}

export function parentsOf(route: Resource, workspace: ResourceIndex): Parent[] {
  return walk(route.object, 'spec.parentRefs.*').map(({ path, value }) => {
    const name = stringAt(value, ['name']) ?? '';
    const target = gatewayApiTarget({ object: route.object, path: [...path, 'name'] }, GATEWAY);
    const gateway = sameKind(target, GATEWAY) ? workspace.find(GATEWAY, name, target.namespace) : undefined;
    return { path, name, target, gateway, ...(gateway ? attach(route, value, gateway, workspace) : { listeners: [] }) };
  });
}

/** The listeners that take a route, through any of its parents. */
export function attachedListeners(parents: readonly Parent[]): Listener[] {
  return parents.flatMap(({ listeners, failed }) => (failed ? [] : listeners));
}
