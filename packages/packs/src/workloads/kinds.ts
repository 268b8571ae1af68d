import type { GroupKind, KindKey } from '@formwork/schemas';

const inApps = (kind: string): KindKey => ({ group: 'apps', version: 'v1', kind });
const inRbac = (kind: string): KindKey => ({ group: 'rbac.authorization.k8s.io', version: 'v1', kind });

export const STATEFUL_SET = inApps('StatefulSet');
export const SCALABLE: readonly KindKey[] = [inApps('Deployment'), STATEFUL_SET, inApps('ReplicaSet')];
export const WORKLOADS: readonly GroupKind[] = [
  ...SCALABLE,
  inApps('DaemonSet'),
  { group: '', kind: 'Pod' },
  { group: '', kind: 'ReplicationController' },
  { group: 'batch', kind: 'Job' },
  { group: 'batch', kind: 'CronJob' },
];
export const CLAIM: KindKey = { group: '', version: 'v1', kind: 'PersistentVolumeClaim' };
export const AUTOSCALER: GroupKind = { group: 'autoscaling', kind: 'HorizontalPodAutoscaler' };
export const DISRUPTION_BUDGET: GroupKind = { group: 'policy', kind: 'PodDisruptionBudget' };
export const NETWORK_POLICY: GroupKind = { group: 'networking.k8s.io', kind: 'NetworkPolicy' };
export const ROLE = inRbac('Role');
export const CLUSTER_ROLE = inRbac('ClusterRole');
export const ROLE_BINDING = inRbac('RoleBinding');
export const BINDINGS: readonly GroupKind[] = [ROLE_BINDING, inRbac('ClusterRoleBinding')];

/** Where an object of this kind has the `metadata` and `spec` of its pods. */
export function podPath({ kind }: GroupKind): readonly string[] {
  if (kind === 'Pod') return [];
  return kind === 'CronJob' ? ['spec', 'jobTemplate', 'spec', 'template'] : ['spec', 'template'];
}
