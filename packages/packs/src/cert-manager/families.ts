import type { FamilyMembers } from '@formwork/schemas';

export default [
  {
    family: { title: 'Certificates', icon: 'badge', colour: 'green' },
    groups: ['cert-manager.io', 'certificates.k8s.io'],
  },
] satisfies FamilyMembers[];
