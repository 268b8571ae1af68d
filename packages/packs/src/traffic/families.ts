import type { FamilyMembers } from '@formwork/schemas';
import { TRAFFIC_FAMILY } from '../kit/shared-families.ts';

export default [
  { family: TRAFFIC_FAMILY, groups: ['networking.x-k8s.io', 'networking.istio.io', 'traefik.io'] },
] satisfies FamilyMembers[];
