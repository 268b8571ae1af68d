import type { FamilyMembers } from '@formwork/schemas';

export default [
  { family: { title: 'Pulumi', icon: 'cloud', colour: 'purple' }, groups: ['pulumi.com'] },
] satisfies FamilyMembers[];
