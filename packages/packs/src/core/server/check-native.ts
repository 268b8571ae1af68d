import { type KindKey, type ObjectCheck, sameKind } from '@formwork/schemas';
import { CRD } from '../../kit/hints.ts';
import { checkCrd } from './definitions/check-crd.ts';
import { Field, type Rule } from './field.ts';
import { configMap, secret } from './kinds/configuration.ts';
import { ingress } from './kinds/ingresses.ts';
import { cronJob, job } from './kinds/jobs.ts';
import { networkPolicy } from './kinds/network-policies.ts';
import { limitRange, resourceQuota } from './kinds/quotas.ts';
import { clusterRole, clusterRoleBinding, role, roleBinding } from './kinds/rbac.ts';
import { horizontalPodAutoscaler, podDisruptionBudget } from './kinds/scaling.ts';
import { service } from './kinds/services.ts';
import { persistentVolumeClaim, storageClass } from './kinds/storage.ts';
import { daemonSet, deployment, replicaSet, replicationController, statefulSet } from './kinds/workloads.ts';
import { named, namespace } from './metadata.ts';
import { pod, podTemplate } from './pod/pod.ts';
import { all, fields } from './rules.ts';
import { dnsLabel, dnsName, pathSegment, serviceName } from './syntax.ts';

const dnsNamed = (rule: Rule): Rule => all(named(dnsName), rule);
const freelyNamed = (rule: Rule): Rule => all(named(pathSegment), rule);

/** By group and kind. */
const RULES = new Map<string, Rule>(
  Object.entries({
    '/ConfigMap': dnsNamed(configMap),
    '/LimitRange': dnsNamed(limitRange),
    '/Namespace': namespace,
    '/PersistentVolumeClaim': dnsNamed(persistentVolumeClaim),
    '/Pod': dnsNamed(pod),
    '/PodTemplate': dnsNamed(fields({ template: podTemplate() })),
    '/ReplicationController': dnsNamed(replicationController),
    '/ResourceQuota': dnsNamed(resourceQuota),
    '/Secret': dnsNamed(secret),
    '/Service': all(named(serviceName), service),
    '/ServiceAccount': named(dnsName),
    'apps/DaemonSet': dnsNamed(daemonSet),
    'apps/Deployment': dnsNamed(deployment),
    'apps/ReplicaSet': dnsNamed(replicaSet),
    'apps/StatefulSet': all(named(dnsLabel), statefulSet),
    'autoscaling/HorizontalPodAutoscaler': dnsNamed(horizontalPodAutoscaler),
    'batch/CronJob': dnsNamed(cronJob),
    'batch/Job': dnsNamed(job),
    'networking.k8s.io/Ingress': dnsNamed(ingress),
    'networking.k8s.io/NetworkPolicy': dnsNamed(networkPolicy),
    'policy/PodDisruptionBudget': podDisruptionBudget,
    'rbac.authorization.k8s.io/ClusterRole': freelyNamed(clusterRole),
    'rbac.authorization.k8s.io/ClusterRoleBinding': freelyNamed(clusterRoleBinding),
    'rbac.authorization.k8s.io/Role': freelyNamed(role),
    'rbac.authorization.k8s.io/RoleBinding': freelyNamed(roleBinding),
    'storage.k8s.io/StorageClass': dnsNamed(storageClass),
  }),
);

/** Beta versions had other fields and defaults, so the rules are for stable ones only. */
export function nativeCheckFor({ group, version, kind }: KindKey): ObjectCheck | undefined {
  if (!/^v\d+$/.test(version)) return undefined;
  if (sameKind({ group, kind }, CRD)) return checkCrd;
  const rule = RULES.get(`${group}/${kind}`);
  return rule && ((object) => Field.check(object, rule));
}

/** The server names a LimitRange itself, and stores no review. */
export function needsName({ group, kind }: KindKey): boolean {
  return !(group === '' && kind === 'LimitRange') && !/^(authentication|authorization)\.k8s\.io$/.test(group);
}
