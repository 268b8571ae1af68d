import type { FamilyMembers } from '@formwork/schemas';
import { DEFINITIONS_FAMILY } from '../kit/shared-families.ts';

export default [
  { family: { title: 'Crossplane', icon: 'blocks', colour: 'orange' }, groups: ['crossplane.io', 'upbound.io'] },
  {
    family: DEFINITIONS_FAMILY,
    groups: ['apiextensions.crossplane.io'],
    kinds: ['CompositeResourceDefinition', 'ManagedResourceDefinition'],
  },
] satisfies FamilyMembers[];
