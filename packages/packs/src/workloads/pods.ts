import { isList, type Path, stringAt, type Value, valueAt } from '@formwork/document';
import type { Resource } from '@formwork/schemas';
import { indexLabels, type Labelled, type Labels, labelsAt } from '../kit/label-index.ts';
import { perWorkspace } from '../kit/per-workspace.ts';
import type { Selecting } from '../kit/selecting.ts';
import { type Found, numberAt, walk } from '../kit/walk.ts';
import { DISRUPTION_BUDGET, NETWORK_POLICY, podPath } from './kinds.ts';

export interface Port {
  readonly path: Path;
  readonly name: string | undefined;
  readonly number: number | undefined;
  readonly protocol: string;
}

/** The pods that one object runs. */
export interface Pods extends Labelled {
  readonly specPath: Path;
  readonly ports: readonly Port[];
}

export function portAt(value: Value, path: Path, numberField: string): Port {
  const protocol = stringAt(value, ['protocol']) || 'TCP';
  return { path, name: stringAt(value, ['name']) || undefined, number: numberAt(value, [numberField]), protocol };
}

/** Such as `http (8080), 9090`. */
export function describePorts(ports: readonly Port[]): string {
  const words = ports.map(({ name, number = '?' }) => (name ? `${name} (${number})` : `${number}`));
  return [...new Set(words)].slice(0, 6).join(', ') || 'none';
}

/** Those that run for the life of the pod, sidecars included. */
export function runningContainers(object: Value, specPath: Path): Found[] {
  const spec = valueAt(object, specPath);
  const sidecars = walk(spec, 'initContainers.*', specPath).filter(
    ({ value }) => stringAt(value, ['restartPolicy']) === 'Always',
  );
  return [...walk(spec, 'containers.*', specPath), ...sidecars];
}

/** Any kind with a pod template counts, so that an operator's own workloads do too. */
export function podsOf(resource: Resource): Pods | undefined {
  const { object } = resource;
  const specPath = [...podPath(resource), 'spec'];
  if (!isList(valueAt(object, [...specPath, 'containers']))) return undefined;
  const ports = runningContainers(object, specPath)
    .flatMap(({ value, path }) => walk(value, 'ports.*', path))
    .map(({ value, path }) => portAt(value, path, 'containerPort'));
  const labelsPath = [...podPath(resource), 'metadata', 'labels'];
  const labels = labelsAt(object, labelsPath);
  return { resource, specPath, ports, labels, labelsPath, decoys: labelsAt(object, ['metadata', 'labels']) };
}

export const podsIn = perWorkspace((workspace) =>
  indexLabels(workspace.all.flatMap((resource) => podsOf(resource) ?? [])),
);

/** The labels by which a workload knows its pods. Unlike the template's others, they never change. */
export function lastingLabels({ resource, labels }: Pods): Labels {
  const own = labelsAt(resource.object, ['spec', 'selector', 'matchLabels']);
  return own.size > 0 ? own : labels;
}

export const podSelectings: readonly Selecting<Pods>[] = [
  { kind: DISRUPTION_BUDGET, path: ['spec', 'selector'], noun: 'pod', members: podsIn },
  { kind: NETWORK_POLICY, path: ['spec', 'podSelector'], noun: 'pod', members: podsIn },
];
