import { parseValue } from '@formwork/document';
import { PLAIN_POD, POD_SPECS } from './native-pods.ts';

function read(yaml) {
  const result = parseValue(yaml);
  if (!result.ok) throw new Error(`${result.problem.message} in ${yaml}`);
  return result.value;
}

const of = (apiVersion, kind, ...bodies) =>
  bodies.map((body) => {
    const { metadata, ...fields } = typeof body === 'string' ? read(body) : body;
    return { apiVersion, kind, metadata: { name: 'web', ...metadata }, ...fields };
  });

const labels = { app: 'web' };
const template = (more = {}, pod = PLAIN_POD) => ({ metadata: { labels }, spec: { ...read(pod), ...more } });
const keeping = (yaml) => ({ spec: { selector: { matchLabels: labels }, template: template(), ...read(yaml) } });
const running = (yaml) => ({ spec: { template: template({ restartPolicy: 'Never' }), ...read(yaml) } });
const CLAIM = '{accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}';
const BACKEND = '{service: {name: web, port: {number: 80}}}';
const SCALED = 'scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: web}, minReplicas: 2, maxReplicas: 3';
const RBAC = 'rbac.authorization.k8s.io';

/** Objects of each kind whose checks are built in, which the server accepts as they stand. */
export const NATIVE_OBJECTS = [
  ...of('v1', 'Pod', ...POD_SPECS.map((spec) => ({ spec: read(spec) })), {
    metadata: {
      annotations: {
        'controller.kubernetes.io/pod-deletion-cost': '-10',
        'container.apparmor.security.beta.kubernetes.io/web': 'runtime/default',
      },
    },
    spec: read(PLAIN_POD),
  }),
  ...of('v1', 'PodTemplate', ...POD_SPECS.map((spec) => ({ template: template({}, spec) }))),
  ...of('v1', 'ReplicationController', { spec: { selector: labels, template: template() } }),
  ...of('apps/v1', 'ReplicaSet', keeping('{selector: {matchExpressions: [{key: app, operator: In, values: [web]}]}}')),
  ...of(
    'apps/v1',
    'Deployment',
    { ...keeping('{replicas: 1, strategy: {rollingUpdate: {maxSurge: 25%, maxUnavailable: 0}}}'), status: {} },
    keeping('{strategy: {type: Recreate}, minReadySeconds: 9, progressDeadlineSeconds: 10}'),
  ),
  ...of('apps/v1', 'DaemonSet', keeping('{updateStrategy: {rollingUpdate: {maxSurge: 1, maxUnavailable: 0%}}}')),
  ...of(
    'apps/v1',
    'StatefulSet',
    keeping(`{serviceName: web, volumeClaimTemplates: [{metadata: {name: scratch}, spec: ${CLAIM}}]}`),
    keeping('{updateStrategy: {type: RollingUpdate, rollingUpdate: {partition: 1}}, ordinals: {start: 1}}'),
  ),
  ...of(
    'batch/v1',
    'Job',
    running('{backoffLimit: 0, managedBy: example.com/queue}'),
    running('{manualSelector: true, selector: {matchLabels: {app: web}}}'),
    running(`
      completionMode: Indexed
      completions: 5
      backoffLimitPerIndex: 1
      maxFailedIndexes: 5
      successPolicy: {rules: [{succeededIndexes: '0,2-4', succeededCount: 4}]}
      podFailurePolicy:
        rules:
          - {action: FailIndex, onExitCodes: {containerName: web, operator: In, values: [1, 2]}}
          - {action: Ignore, onPodConditions: [{type: DisruptionTarget}]}`),
  ),
  ...of(
    'batch/v1',
    'CronJob',
    { spec: { schedule: '*/5 0-6 1,15 jan mon', timeZone: 'Europe/Paris', jobTemplate: running('{}') } },
    { spec: { schedule: '@every 1h', jobTemplate: running('{completionMode: Indexed, completions: 2}') } },
  ),
  ...of(
    'v1',
    'Service',
    'spec: {selector: {app: web}, ports: [{name: a, port: 80, targetPort: http}, {name: b, port: 80, protocol: UDP}]}',
    'spec: {clusterIP: None, clusterIPs: [None], ipFamilies: [IPv4], ipFamilyPolicy: SingleStack}',
    'spec: {type: ExternalName, externalName: db.example.com.}',
    `spec: {ports: [{port: 80}], externalIPs: [192.0.2.1], externalTrafficPolicy: Local, sessionAffinity: ClientIP,
      sessionAffinityConfig: {clientIP: {timeoutSeconds: 86400}}}`,
    `spec: {type: LoadBalancer, ports: [{port: 80, nodePort: 30080, appProtocol: example.com/h2}],
      loadBalancerClass: example.com/fast, loadBalancerSourceRanges: [192.0.2.0/24], externalTrafficPolicy: Local}`,
  ),
  ...of(
    'networking.k8s.io/v1',
    'Ingress',
    'spec: {defaultBackend: {resource: {apiGroup: example.com, kind: Bucket, name: a}}}',
    `
      metadata: {annotations: {kubernetes.io/ingress.class: nginx}}
      spec:
        ingressClassName: nginx
        tls: [{hosts: ['*.example.com'], secretName: web}]
        rules:
          - {host: a.example.com, http: {paths: [{path: /a/b, pathType: Prefix, backend: ${BACKEND}}]}}
          - http: {paths: [{pathType: ImplementationSpecific, backend: {service: {name: web, port: {name: http}}}}]}`,
  ),
  ...of(
    'networking.k8s.io/v1',
    'NetworkPolicy',
    `
      spec:
        podSelector: {matchLabels: {app: web}}
        policyTypes: [Ingress, Egress]
        ingress: [{from: [{podSelector: {}, namespaceSelector: {}}], ports: [{port: http}]}]
        egress:
          - ports: [{port: 80, endPort: 81, protocol: TCP}]
            to:
              - ipBlock: {cidr: 10.0.0.0/8, except: [10.1.0.0/16]}
              - ipBlock: {cidr: '2001:db8::/32', except: ['2001:db8:1::/48']}`,
  ),
  ...of('autoscaling/v1', 'HorizontalPodAutoscaler', `spec: {${SCALED}, targetCPUUtilizationPercentage: 1}`),
  ...of(
    'autoscaling/v2',
    'HorizontalPodAutoscaler',
    `spec: {${SCALED}, behavior: {scaleDown: {selectPolicy: Min, policies: [{type: Pods, value: 1, periodSeconds: 1800}]}}}`,
    `spec: {${SCALED}, metrics: [
      {type: Resource, resource: {name: cpu, target: {type: Utilization, averageUtilization: 50}}},
      {type: ContainerResource, containerResource: {name: cpu, container: a, target: {type: AverageValue, averageValue: 1}}},
      {type: Pods, pods: {metric: {name: a}, target: {type: AverageValue, averageValue: 1k}}},
      {type: Object, object: {describedObject: {kind: Service, name: a}, metric: {name: a}, target: {type: Value, value: 1}}},
      {type: External, external: {metric: {name: a}, target: {type: Value, value: 1}}}]}`,
  ),
  ...of('policy/v1', 'PodDisruptionBudget', 'spec: {minAvailable: 100%, selector: {matchLabels: {app: web}}}'),
  ...of(`${RBAC}/v1`, 'Role', "rules: [{apiGroups: [''], resources: [pods], verbs: [get]}]"),
  ...of(
    `${RBAC}/v1`,
    'ClusterRole',
    '{rules: [{nonResourceURLs: [/metrics], verbs: [get]}], aggregationRule: {clusterRoleSelectors: [{matchLabels: {a: b}}]}}',
  ),
  ...of(`${RBAC}/v1`, 'RoleBinding', '{roleRef: {kind: Role, name: a}, subjects: [{kind: ServiceAccount, name: a}]}'),
  ...of(
    `${RBAC}/v1`,
    'ClusterRoleBinding',
    `
      metadata: {name: 'system:Web reader'}
      roleRef: {apiGroup: ${RBAC}, kind: ClusterRole, name: view}
      subjects: [{kind: Group, name: a, apiGroup: ${RBAC}}, {kind: ServiceAccount, name: a, namespace: b}]`,
  ),
  ...of('v1', 'ConfigMap', "{data: {a: null, b.txt: x}, binaryData: {c: ''}}"),
  ...of(
    'v1',
    'Secret',
    '{data: {a: "aGVs\\nbG8h"}, stringData: {b: x}}',
    "{type: kubernetes.io/tls, data: {tls.crt: ''}, stringData: {tls.key: a}}",
    '{type: kubernetes.io/dockerconfigjson, stringData: {.dockerconfigjson: \'{"auths":{}}\'}}',
    '{type: kubernetes.io/dockercfg, data: {.dockercfg: e30=}}',
    '{type: kubernetes.io/basic-auth, stringData: {username: a}}',
    '{type: kubernetes.io/ssh-auth, stringData: {ssh-privatekey: a}}',
    '{type: kubernetes.io/service-account-token, metadata: {annotations: {kubernetes.io/service-account.name: a}}}',
  ),
  ...of(
    'v1',
    'Namespace',
    `
      metadata: {labels: {pod-security.kubernetes.io/enforce: baseline, pod-security.kubernetes.io/warn-version: v1.30}}
      spec: {finalizers: [kubernetes, example.com/a]}
      status: {phase: Active}`,
  ),
  ...of(
    'v1',
    'ServiceAccount',
    "{metadata: {name: '', generateName: web-, finalizers: [example.com/a]}, secrets: [{name: a}, {name: a}]}",
  ),
  ...of(
    'v1',
    'PersistentVolumeClaim',
    `spec: ${CLAIM}`,
    `spec: {accessModes: [ReadWriteOncePod], resources: {requests: {storage: 1}}, storageClassName: fast, volumeMode: Block,
      dataSource: {kind: PersistentVolumeClaim, name: a}, dataSourceRef: {kind: PersistentVolumeClaim, name: a}}`,
  ),
  ...of(
    'v1',
    'PersistentVolume',
    'spec: {accessModes: [ReadWriteMany], capacity: {storage: 1Gi}, nfs: {server: a, path: /a}, storageClassName: slow}',
    `spec: {accessModes: [ReadWriteOnce], capacity: {storage: 1Gi}, local: {path: /a},
      nodeAffinity: {required: {nodeSelectorTerms: [{matchExpressions: [{key: zone, operator: In, values: [a]}]}]}}}`,
    `spec: {accessModes: [ReadWriteOnce], capacity: {storage: 1Gi}, persistentVolumeReclaimPolicy: Delete,
      csi: {driver: example.com, volumeHandle: a, nodePublishSecretRef: {name: a, namespace: b}}}`,
  ),
  ...['Mutating', 'Validating'].flatMap((type) =>
    of(
      'admissionregistration.k8s.io/v1',
      `${type}WebhookConfiguration`,
      `webhooks: [{name: a.example.com, admissionReviewVersions: [v1], sideEffects: None, timeoutSeconds: 5,
        clientConfig: {service: {name: a, namespace: b, path: /check}},
        rules: [{operations: [CREATE], apiGroups: [''], apiVersions: [v1], resources: [pods]}]}]`,
    ),
  ),
  ...of('v1', 'Endpoints', 'subsets: [{addresses: [{ip: 192.0.2.1}], ports: [{name: web, port: 80}]}]'),
  ...of(
    'discovery.k8s.io/v1',
    'EndpointSlice',
    '{addressType: IPv4, endpoints: [{addresses: [192.0.2.1]}], ports: [{name: web, port: 80}]}',
  ),
  ...of('networking.k8s.io/v1', 'IngressClass', 'spec: {controller: example.com/web, parameters: {kind: A, name: a}}'),
  ...of(
    'node.k8s.io/v1',
    'RuntimeClass',
    '{handler: a, overhead: {podFixed: {cpu: 1}}, scheduling: {nodeSelector: {a: b}}}',
  ),
  ...of('scheduling.k8s.io/v1', 'PriorityClass', '{value: 1000000000, preemptionPolicy: Never}'),
  ...of(
    'apiregistration.k8s.io/v1',
    'APIService',
    `{metadata: {name: v2.example.com}, spec: {group: example.com, version: v2, groupPriorityMinimum: 100,
      versionPriority: 100, service: {name: a, namespace: b}}}`,
  ),
  ...of(
    'admissionregistration.k8s.io/v1',
    'ValidatingAdmissionPolicyBinding',
    'spec: {policyName: a, validationActions: [Deny], paramRef: {name: a, parameterNotFoundAction: Deny}}',
  ),
  ...of(
    'storage.k8s.io/v1',
    'StorageClass',
    `{provisioner: example.com/Disk, parameters: {a: b}, reclaimPolicy: Retain,
      allowedTopologies: [{matchLabelExpressions: [{key: zone, values: [a, b]}]}]}`,
  ),
  ...of(
    'v1',
    'LimitRange',
    `
      spec:
        limits:
          - {type: Container, min: {cpu: 100m}, defaultRequest: {cpu: 200m}, default: {cpu: 1}, max: {cpu: 2, example.com/gpu: 1}}
          - {type: Pod, min: {memory: 1Gi}, max: {memory: 2Gi}, maxLimitRequestRatio: {memory: 2}}
          - {type: PersistentVolumeClaim, max: {storage: 1Ti}}`,
  ),
  ...of(
    'v1',
    'ResourceQuota',
    'spec: {hard: {requests.storage: 1Ti, services: 2, count/jobs.batch: 1, requests.example.com/gpu: 1}}',
    `spec: {hard: {pods: 1, limits.cpu: 2}, scopes: [NotTerminating],
      scopeSelector: {matchExpressions: [{scopeName: PriorityClass, operator: In, values: [high]}]}}`,
  ),
];
