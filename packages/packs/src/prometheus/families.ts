import type { FamilyMembers } from '@formwork/schemas';

export default [
  { family: { title: 'Monitoring', icon: 'pulse', colour: 'orange' }, groups: ['monitoring.coreos.com'] },
] satisfies FamilyMembers[];
