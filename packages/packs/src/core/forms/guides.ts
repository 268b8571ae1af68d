import type { FormGuide, KindGuide } from '@formwork/schemas';

const RBAC = 'rbac.authorization.k8s.io';

function guide(group: string, kind: string, loadForm: () => Promise<FormGuide>): KindGuide {
  return { group, kind, hints: {}, loadForm };
}

export const formGuides: readonly KindGuide[] = [
  guide('', 'Pod', async () => (await import('./workloads.ts')).pod),
  guide('apps', 'Deployment', async () => (await import('./workloads.ts')).deployment),
  guide('apps', 'ReplicaSet', async () => (await import('./workloads.ts')).deployment),
  guide('apps', 'StatefulSet', async () => (await import('./workloads.ts')).statefulSet),
  guide('apps', 'DaemonSet', async () => (await import('./workloads.ts')).daemonSet),
  guide('batch', 'Job', async () => (await import('./workloads.ts')).job),
  guide('batch', 'CronJob', async () => (await import('./workloads.ts')).cronJob),
  guide('', 'PersistentVolumeClaim', async () => (await import('./claims.ts')).claim),
  guide('', 'Service', async () => (await import('./network.ts')).service),
  guide('networking.k8s.io', 'Ingress', async () => (await import('./network.ts')).ingress),
  guide('networking.k8s.io', 'NetworkPolicy', async () => (await import('./network.ts')).networkPolicy),
  guide('autoscaling', 'HorizontalPodAutoscaler', async () => (await import('./scaling.ts')).autoscaler),
  guide('policy', 'PodDisruptionBudget', async () => (await import('./scaling.ts')).disruptionBudget),
  guide(RBAC, 'Role', async () => (await import('./rbac.ts')).role),
  guide(RBAC, 'ClusterRole', async () => (await import('./rbac.ts')).role),
  guide(RBAC, 'RoleBinding', async () => (await import('./rbac.ts')).roleBinding),
  guide(RBAC, 'ClusterRoleBinding', async () => (await import('./rbac.ts')).clusterRoleBinding),
];
