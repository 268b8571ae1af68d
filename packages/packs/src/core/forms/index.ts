import type { FormGuide } from '@formwork/schemas';
import { claim } from './claims.ts';
import type { KindWithForm } from './guides.ts';
import { ingress, networkPolicy, service } from './network.ts';
import { binding, role } from './rbac.ts';
import { autoscaler, disruptionBudget } from './scaling.ts';
import { cronJob, daemonSet, deployment, job, pod, statefulSet } from './workloads.ts';

export const forms: Readonly<Record<KindWithForm, FormGuide>> = {
  Pod: pod,
  Deployment: deployment,
  ReplicaSet: deployment,
  StatefulSet: statefulSet,
  DaemonSet: daemonSet,
  Job: job,
  CronJob: cronJob,
  Service: service,
  Ingress: ingress,
  NetworkPolicy: networkPolicy,
  HorizontalPodAutoscaler: autoscaler,
  PodDisruptionBudget: disruptionBudget,
  PersistentVolumeClaim: claim,
  Role: role,
  ClusterRole: role,
  RoleBinding: binding('Role'),
  ClusterRoleBinding: binding('ClusterRole'),
};
