import { stringsAt, valueAt } from '@formwork/document';
import type { QuickFix, Resource } from '@formwork/schemas';
import { SERVICE } from '../kit/hints.ts';
import { indexLabels, type Labelled, labelsAt } from '../kit/label-index.ts';
import { perWorkspace } from '../kit/per-workspace.ts';
import { appending } from '../kit/quick-fixes.ts';
import type { Selecting } from '../kit/selecting.ts';
import { walkStrings } from '../kit/walk.ts';
import { type Port, podsIn } from '../workloads/pods.ts';
import { portsOf } from '../workloads/services.ts';

export interface Scraped extends Labelled {
  readonly ports: readonly Port[];
}

export interface Monitor extends Selecting<Scraped> {
  /** The list of `spec` whose items each name a port. */
  readonly endpoints: string;
}

const LABELS = ['metadata', 'labels'];
const NAMESPACES = ['spec', 'namespaceSelector', 'matchNames'];

export function asScraped(resource: Resource): Scraped {
  const { object } = resource;
  return {
    resource,
    ports: portsOf(resource),
    labels: labelsAt(object, LABELS),
    labelsPath: LABELS,
    decoys: labelsAt(object, ['spec', 'selector']),
  };
}

function namespaces({ object, namespace }: Resource): readonly (string | undefined)[] {
  if (valueAt(object, ['spec', 'namespaceSelector', 'any']) === true) return [undefined];
  const listed = stringsAt(object, NAMESPACES);
  return listed.length > 0 ? listed : [namespace];
}

function reach({ object }: Resource, namespace: string): QuickFix {
  return { title: `Look in namespace ${namespace}`, edits: [appending(object, NAMESPACES, namespace)] };
}

function monitor(kind: string, endpoints: string, picks: Pick<Monitor, 'noun' | 'members'>): Monitor {
  return {
    ...picks,
    kind: { group: 'monitoring.coreos.com', kind },
    path: ['spec', 'selector'],
    endpoints,
    namespaces,
    reach,
    suits: ({ object }, { ports }) =>
      walkStrings(object, `spec.${endpoints}.*.port`).some(({ value }) => ports.some(({ name }) => name === value)),
  };
}

const servicesIn = perWorkspace((workspace) => indexLabels(workspace.ofKind(SERVICE).map(asScraped)));

export const serviceMonitor = monitor('ServiceMonitor', 'endpoints', { noun: 'Service', members: servicesIn });
export const podMonitor = monitor('PodMonitor', 'podMetricsEndpoints', { noun: 'pod', members: podsIn });
