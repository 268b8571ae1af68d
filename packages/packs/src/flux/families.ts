import type { FamilyMembers } from '@formwork/schemas';

export default [
  {
    family: { title: 'GitOps', icon: 'git', colour: 'cyan' },
    groups: ['fluxcd.io', 'fluxcd.controlplane.io', 'argoproj.io'],
  },
] satisfies FamilyMembers[];
