import type { FamilyMembers } from '@formwork/schemas';
import { CONFIGURATION } from '../kit/shared-families.ts';

export default [
  { family: CONFIGURATION, groups: ['external-secrets.io', 'secrets-store.csi.x-k8s.io'] },
  { family: CONFIGURATION, groups: ['bitnami.com'], kinds: ['SealedSecret'] },
] satisfies FamilyMembers[];
