import { groupKindId, type KindKey, type ObjectCheck, sameKind } from '@formwork/schemas';
import { CRD } from '../../kit/hints.ts';
import { checkCrd } from './definitions/check-crd.ts';
import { Field, type Rule } from './field.ts';
import { admissionPolicy, admissionPolicyBinding, webhookConfiguration } from './kinds/admission.ts';
import { apiService } from './kinds/api-services.ts';
import { ingressClass, priorityClass, runtimeClass } from './kinds/classes.ts';
import { configMap, secret } from './kinds/configuration.ts';
import { endpointSlice, endpoints } from './kinds/endpoints.ts';
import { ingress } from './kinds/ingresses.ts';
import { cronJob, job } from './kinds/jobs.ts';
import { networkPolicy } from './kinds/network-policies.ts';
import { persistentVolume } from './kinds/persistent-volumes.ts';
import { limitRange, resourceQuota } from './kinds/quotas.ts';
import { clusterRole, clusterRoleBinding, role, roleBinding } from './kinds/rbac.ts';
import { horizontalPodAutoscaler, podDisruptionBudget } from './kinds/scaling.ts';
import { service } from './kinds/services.ts';
import { persistentVolumeClaim, storageClass } from './kinds/storage.ts';
import { daemonSet, deployment, replicaSet, replicationController, statefulSet } from './kinds/workloads.ts';
import { named, namespace, onlyNamed } from './metadata.ts';
import { pod, podTemplate } from './pod/pod.ts';
import { all, fields } from './rules.ts';
import { dnsLabel, dnsName, pathSegment, serviceName } from './syntax.ts';

const dnsNamed = (rule: Rule): Rule => all(named(dnsName), rule);
const freelyNamed = (rule: Rule): Rule => all(named(pathSegment), rule);

/** By group and kind. */
const RULES = new Map<string, Rule>(
  Object.entries({
    '/ConfigMap': dnsNamed(configMap),
    '/Endpoints': dnsNamed(endpoints),
    '/LimitRange': dnsNamed(limitRange),
    '/Namespace': namespace,
    '/PersistentVolume': dnsNamed(persistentVolume),
    '/PersistentVolumeClaim': dnsNamed(persistentVolumeClaim),
    '/Pod': dnsNamed(pod),
    '/PodTemplate': dnsNamed(fields({ template: podTemplate() })),
    '/ReplicationController': dnsNamed(replicationController),
    '/ResourceQuota': dnsNamed(resourceQuota),
    '/Secret': dnsNamed(secret),
    '/Service': all(named(serviceName), service),
    '/ServiceAccount': named(dnsName),
    'admissionregistration.k8s.io/MutatingWebhookConfiguration': all(onlyNamed(dnsName), webhookConfiguration),
    'admissionregistration.k8s.io/ValidatingAdmissionPolicy': all(onlyNamed(dnsName), admissionPolicy),
    'admissionregistration.k8s.io/ValidatingAdmissionPolicyBinding': all(onlyNamed(dnsName), admissionPolicyBinding),
    'admissionregistration.k8s.io/ValidatingWebhookConfiguration': all(onlyNamed(dnsName), webhookConfiguration),
    'apiregistration.k8s.io/APIService': apiService,
    'apps/DaemonSet': dnsNamed(daemonSet),
    'apps/Deployment': dnsNamed(deployment),
    'apps/ReplicaSet': dnsNamed(replicaSet),
    'apps/StatefulSet': all(named(dnsLabel), statefulSet),
    'autoscaling/HorizontalPodAutoscaler': dnsNamed(horizontalPodAutoscaler),
    'batch/CronJob': dnsNamed(cronJob),
    'batch/Job': dnsNamed(job),
    'discovery.k8s.io/EndpointSlice': dnsNamed(endpointSlice),
    'networking.k8s.io/Ingress': dnsNamed(ingress),
    'networking.k8s.io/IngressClass': dnsNamed(ingressClass),
    'networking.k8s.io/NetworkPolicy': dnsNamed(networkPolicy),
    'node.k8s.io/RuntimeClass': all(onlyNamed(dnsName), runtimeClass),
    'policy/PodDisruptionBudget': podDisruptionBudget,
    'rbac.authorization.k8s.io/ClusterRole': freelyNamed(clusterRole),
    'rbac.authorization.k8s.io/ClusterRoleBinding': freelyNamed(clusterRoleBinding),
    'rbac.authorization.k8s.io/Role': freelyNamed(role),
    'rbac.authorization.k8s.io/RoleBinding': freelyNamed(roleBinding),
    'scheduling.k8s.io/PriorityClass': dnsNamed(priorityClass),
    'storage.k8s.io/StorageClass': dnsNamed(storageClass),
  }),
);

/** Beta versions had other fields and defaults, so the rules are for stable ones only. */
export function nativeCheckFor({ group, version, kind }: KindKey): ObjectCheck | undefined {
  if (!/^v\d+$/.test(version)) return undefined;
  if (sameKind({ group, kind }, CRD)) return checkCrd;
  const rule = RULES.get(groupKindId({ group, kind }));
  return rule && ((object) => Field.check(object, rule));
}

/** The server names a LimitRange itself, and stores no review. */
export function needsName({ group, kind }: KindKey): boolean {
  return !(group === '' && kind === 'LimitRange') && !/^(authentication|authorization)\.k8s\.io$/.test(group);
}
