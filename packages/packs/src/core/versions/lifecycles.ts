import * as migrate from './migrations.ts';

/** The life of some kinds at one API version, in minor releases: 22 is Kubernetes 1.22. */
export interface Lifecycle {
  readonly apiVersion: string;
  readonly kinds: readonly string[];
  readonly since: number;
  readonly deprecated?: number;
  readonly removed?: number;
  /** The API version that took its place. */
  readonly successor?: string;
  /** What to use where no version of the same kind took its place. */
  readonly alternative?: string;
  /** Absent where only a person can make the move. */
  readonly migration?: migrate.Migration;
}

type Releases = readonly [since: number, deprecated: number, removed: number];

/** A stable version, then the older ones that it replaced. */
function line(
  successor: string,
  names: string,
  since: number,
  ...older: readonly (readonly [apiVersion: string, releases: Releases, migration?: migrate.Migration])[]
): Lifecycle[] {
  const kinds = names.split(' ');
  const [group] = successor.split('/');
  return [
    { apiVersion: successor, kinds, since },
    ...older.map(([name, [since, deprecated, removed], migration]) => {
      const apiVersion = name.includes('/') ? name : `${group}/${name}`;
      return { apiVersion, kinds, since, deprecated, removed, successor, migration };
    }),
  ];
}

const { unchanged, workload, onDeleteWorkload } = migrate;
const EXTENSIONS = 'extensions/v1beta1';
const POD_SECURITY = {
  kinds: ['PodSecurityPolicy'],
  alternative: 'the pod-security.kubernetes.io labels of a Namespace',
};

/** From the lifecycle markers of `k8s.io/api`. A kind that is not listed has had one version for as long as matters. */
export const LIFECYCLES: readonly Lifecycle[] = [
  ...line(
    'apps/v1',
    'Deployment',
    9,
    [EXTENSIONS, [1, 8, 16], workload],
    ['v1beta1', [6, 8, 16], workload],
    ['v1beta2', [8, 9, 16], workload],
  ),
  ...line('apps/v1', 'DaemonSet', 9, [EXTENSIONS, [1, 8, 16], onDeleteWorkload], ['v1beta2', [8, 9, 16], workload]),
  ...line('apps/v1', 'StatefulSet', 9, ['v1beta1', [5, 8, 16], onDeleteWorkload], ['v1beta2', [8, 9, 16], workload]),
  ...line('apps/v1', 'ReplicaSet', 9, [EXTENSIONS, [2, 8, 16], workload], ['v1beta2', [8, 9, 16], workload]),
  ...line('apps/v1', 'ControllerRevision', 9, ['v1beta1', [7, 8, 16], unchanged], ['v1beta2', [8, 9, 16], unchanged]),
  ...line(
    'batch/v1',
    'CronJob',
    21,
    ['v2alpha1', [5, 8, 21], migrate.cronJob],
    ['v1beta1', [8, 21, 25], migrate.cronJob],
  ),
  ...line(
    'autoscaling/v2',
    'HorizontalPodAutoscaler',
    23,
    ['v2beta1', [8, 22, 25], migrate.firstBetaAutoscaler],
    ['v2beta2', [12, 23, 26], migrate.autoscaler],
  ),
  ...line('policy/v1', 'PodDisruptionBudget', 21, ['v1beta1', [5, 21, 25], migrate.disruptionBudget]),
  ...line(
    'networking.k8s.io/v1',
    'Ingress',
    19,
    [EXTENSIONS, [1, 14, 22], migrate.ingress],
    ['v1beta1', [14, 19, 22], migrate.ingress],
  ),
  ...line('networking.k8s.io/v1', 'IngressClass', 19, ['v1beta1', [18, 19, 22], unchanged]),
  ...line('networking.k8s.io/v1', 'NetworkPolicy', 7, [EXTENSIONS, [3, 9, 16], unchanged]),
  ...line('networking.k8s.io/v1', 'IPAddress ServiceCIDR', 33, ['v1beta1', [31, 34, 37], unchanged]),
  ...line(
    'rbac.authorization.k8s.io/v1',
    'Role ClusterRole RoleBinding ClusterRoleBinding',
    8,
    ['v1alpha1', [3, 17, 22]],
    ['v1beta1', [6, 17, 22], unchanged],
  ),
  ...line('admissionregistration.k8s.io/v1', 'MutatingWebhookConfiguration ValidatingWebhookConfiguration', 16, [
    'v1beta1',
    [9, 16, 22],
  ]),
  ...line('admissionregistration.k8s.io/v1', 'ValidatingAdmissionPolicy ValidatingAdmissionPolicyBinding', 30, [
    'v1beta1',
    [28, 31, 34],
    unchanged,
  ]),
  ...line('apiextensions.k8s.io/v1', 'CustomResourceDefinition', 16, ['v1beta1', [7, 16, 22]]),
  ...line('apiregistration.k8s.io/v1', 'APIService', 10, ['v1beta1', [7, 19, 22], unchanged]),
  ...line('authentication.k8s.io/v1', 'TokenReview', 6, ['v1beta1', [4, 19, 22]]),
  ...line('authentication.k8s.io/v1', 'SelfSubjectReview', 28, ['v1beta1', [27, 30, 33]]),
  ...line(
    'authorization.k8s.io/v1',
    'SubjectAccessReview LocalSubjectAccessReview SelfSubjectAccessReview SelfSubjectRulesReview',
    6,
    ['v1beta1', [2, 19, 22]],
  ),
  ...line('certificates.k8s.io/v1', 'CertificateSigningRequest', 19, ['v1beta1', [12, 19, 22]]),
  ...line('coordination.k8s.io/v1', 'Lease', 14, ['v1beta1', [12, 19, 22], unchanged]),
  ...line('discovery.k8s.io/v1', 'EndpointSlice', 21, ['v1beta1', [16, 21, 25]]),
  ...line('events.k8s.io/v1', 'Event', 19, ['v1beta1', [8, 22, 25]]),
  ...line(
    'flowcontrol.apiserver.k8s.io/v1',
    'FlowSchema PriorityLevelConfiguration',
    29,
    ['v1beta1', [20, 23, 26]],
    ['v1beta2', [23, 26, 29]],
    ['v1beta3', [26, 29, 32]],
  ),
  ...line('node.k8s.io/v1', 'RuntimeClass', 20, ['v1beta1', [13, 22, 25], unchanged]),
  ...line(
    'resource.k8s.io/v1',
    'DeviceClass ResourceClaim ResourceClaimTemplate ResourceSlice',
    34,
    ['v1beta1', [32, 35, 38]],
    ['v1beta2', [33, 36, 39]],
  ),
  ...line('scheduling.k8s.io/v1', 'PriorityClass', 14, ['v1beta1', [11, 14, 22], unchanged]),
  ...line('storage.k8s.io/v1', 'StorageClass', 6, ['v1beta1', [4, 19, 22], unchanged]),
  ...line('storage.k8s.io/v1', 'CSIDriver', 18, ['v1beta1', [14, 19, 22], unchanged]),
  ...line('storage.k8s.io/v1', 'CSINode', 17, ['v1beta1', [14, 17, 22], unchanged]),
  ...line('storage.k8s.io/v1', 'CSIStorageCapacity', 24, ['v1beta1', [21, 24, 27], unchanged]),
  ...line('storage.k8s.io/v1', 'VolumeAttachment', 13, ['v1beta1', [10, 19, 22], unchanged]),
  ...line('storage.k8s.io/v1', 'VolumeAttributesClass', 34, ['v1beta1', [31, 34, 37], unchanged]),
  { ...POD_SECURITY, apiVersion: EXTENSIONS, since: 2, deprecated: 11, removed: 16 },
  { ...POD_SECURITY, apiVersion: 'policy/v1beta1', since: 10, deprecated: 21, removed: 25 },
  {
    apiVersion: 'v1',
    kinds: ['Endpoints'],
    since: 0,
    deprecated: 33,
    alternative: 'an EndpointSlice of discovery.k8s.io/v1',
  },
];
