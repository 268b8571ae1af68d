import { type Hints, mergeHints } from '@formwork/schemas';
import { presetsOf, summaryOf, under } from '../../kit/hints.ts';
import { podSecurityContextHints } from '../../kit/pod-settings.ts';
import { affinityHints, TOPOLOGY_KEYS, tolerationsHints } from '../../kit/scheduling.ts';
import { containerHints } from './containers.ts';
import { templateMetadata, textAt } from './parts.ts';
import { volumeHints } from './volumes.ts';

/** The fields that a pod and its containers open on. */
export interface PodLayout {
  readonly pod: readonly string[];
  readonly container: readonly string[];
}

export const SERVER: PodLayout = {
  pod: ['containers', 'volumes', 'serviceAccountName'],
  container: ['name', 'image', 'ports', 'env', 'resources', 'volumeMounts', 'readinessProbe', 'livenessProbe'],
};

export const TASK: PodLayout = {
  pod: ['containers', 'volumes', 'restartPolicy', 'serviceAccountName'],
  container: ['name', 'image', 'command', 'args', 'env', 'resources', 'volumeMounts'],
};

export function podSpecHints({ pod, container }: PodLayout): Hints {
  return mergeHints(
    {
      '': { label: 'Pod', common: pod },
      containers: { help: 'What runs in each pod.' },
      initContainers: { help: 'These run in turn before the others start.' },
      ephemeralContainers: { serverOwned: true },
      volumes: { help: 'Storage and files that its containers can mount.' },
      serviceAccountName: {
        label: 'Service account',
        placeholder: 'The one named default',
        help: 'Who the pod is to the API server.',
      },
      serviceAccount: { deprecated: 'Use serviceAccountName.' },
      automountServiceAccountToken: { label: 'Mount API token' },
      imagePullSecrets: { label: 'Image pull Secrets', itemName: 'Secret' },
      nodeSelector: { itemName: 'node label' },
      priorityClassName: {
        label: 'Priority class',
        presets: presetsOf('system-cluster-critical', 'system-node-critical'),
      },
      runtimeClassName: { label: 'Runtime class' },
      terminationGracePeriodSeconds: { label: 'Time to stop (seconds)', default: 30 },
      dnsPolicy: { default: 'ClusterFirst' },
      hostNetwork: { default: false },
      hostAliases: { itemName: 'alias', columns: ['ip', 'hostnames'] },
      topologySpreadConstraints: { label: 'Spread', itemName: 'constraint' },
      'topologySpreadConstraints.*': {
        common: ['topologyKey', 'maxSkew', 'whenUnsatisfiable', 'labelSelector'],
        initial: { topologyKey: 'topology.kubernetes.io/zone', maxSkew: 1, whenUnsatisfiable: 'ScheduleAnyway' },
        summary: (spread) => summaryOf(textAt(spread, 'topologyKey'), textAt(spread, 'whenUnsatisfiable')),
      },
      'topologySpreadConstraints.*.topologyKey': { label: 'Across', presets: TOPOLOGY_KEYS },
      'topologySpreadConstraints.*.labelSelector': { label: 'Pods to count' },
    },
    under('containers.*', containerHints(container)),
    under('initContainers.*', containerHints(['name', 'image', 'command', 'args', 'env', 'volumeMounts'])),
    under('volumes.*', volumeHints),
    under('securityContext', podSecurityContextHints),
    under('affinity', affinityHints),
    under('tolerations', tolerationsHints),
  );
}

/** The template and its spec get no headings, so that the containers stand at the top of the form. */
export function podTemplateHints(layout: PodLayout): Hints {
  return mergeHints(
    { '': { label: 'Pod template', flat: true, common: ['spec', 'metadata'] }, spec: { flat: true } },
    under('metadata', templateMetadata('Pod metadata')),
    { metadata: { help: 'The labels and annotations that each pod gets.' } },
    under('spec', podSpecHints(layout)),
  );
}
