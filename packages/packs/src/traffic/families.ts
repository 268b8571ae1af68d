import type { FamilyMembers } from '@formwork/schemas';
import { TRAFFIC } from '../kit/shared-families.ts';

export default [
  { family: TRAFFIC, groups: ['networking.x-k8s.io', 'networking.istio.io', 'traefik.io'] },
] satisfies FamilyMembers[];
