import type { KindGuide } from '@formwork/schemas';

const KINDS = {
  '': ['Pod', 'Service', 'PersistentVolumeClaim'],
  apps: ['Deployment', 'StatefulSet', 'DaemonSet', 'ReplicaSet'],
  batch: ['Job', 'CronJob'],
  autoscaling: ['HorizontalPodAutoscaler'],
  policy: ['PodDisruptionBudget'],
  'networking.k8s.io': ['Ingress', 'NetworkPolicy'],
  'rbac.authorization.k8s.io': ['Role', 'ClusterRole', 'RoleBinding', 'ClusterRoleBinding'],
} as const;

export type KindWithForm = (typeof KINDS)[keyof typeof KINDS][number];

export const formGuides: readonly KindGuide[] = Object.entries(KINDS).flatMap(([group, kinds]) =>
  kinds.map((kind) => ({ group, kind, hints: {}, loadForm: async () => (await import('./index.ts')).forms[kind] })),
);
