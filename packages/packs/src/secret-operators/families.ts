import type { FamilyMembers } from '@formwork/schemas';
import { CONFIGURATION_FAMILY } from '../kit/shared-families.ts';

export default [
  { family: CONFIGURATION_FAMILY, groups: ['external-secrets.io', 'secrets-store.csi.x-k8s.io'] },
  { family: CONFIGURATION_FAMILY, groups: ['bitnami.com'], kinds: ['SealedSecret'] },
] satisfies FamilyMembers[];
