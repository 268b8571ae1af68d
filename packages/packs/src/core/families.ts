import type { Family, FamilyMembers } from '@formwork/schemas';
import { CONFIGURATION_FAMILY, DEFINITIONS_FAMILY, TRAFFIC_FAMILY, WORKLOAD_FAMILY } from '../kit/shared-families.ts';

const STORAGE: Family = { title: 'Storage', icon: 'disk', colour: 'olive' };
const ACCESS: Family = { title: 'Access', icon: 'users', colour: 'pink' };
const CLUSTER: Family = { title: 'Cluster', icon: 'server', colour: 'grey' };

export default [
  { family: WORKLOAD_FAMILY, groups: ['apps', 'batch', 'autoscaling', 'autoscaling.k8s.io', 'policy'] },
  { family: WORKLOAD_FAMILY, groups: [''], kinds: ['Pod', 'PodTemplate', 'ReplicationController'] },
  { family: TRAFFIC_FAMILY, groups: ['networking.k8s.io', 'discovery.k8s.io'] },
  { family: TRAFFIC_FAMILY, groups: [''], kinds: ['Service', 'Endpoints'] },
  { family: CONFIGURATION_FAMILY, groups: [''], kinds: ['ConfigMap', 'Secret'] },
  { family: STORAGE, groups: ['storage.k8s.io'] },
  { family: STORAGE, groups: [''], kinds: ['PersistentVolume', 'PersistentVolumeClaim'] },
  { family: ACCESS, groups: ['authorization.k8s.io', 'authentication.k8s.io', 'admissionregistration.k8s.io'] },
  { family: ACCESS, groups: [''], kinds: ['ServiceAccount'] },
  { family: DEFINITIONS_FAMILY, groups: ['apiextensions.k8s.io', 'apiregistration.k8s.io'] },
  { family: CLUSTER, groups: ['', 'k8s.io'] },
] satisfies FamilyMembers[];
