import type { FamilyMembers } from '@formwork/schemas';

export default [
  { family: { title: 'Kustomize', icon: 'layers', colour: 'cyan' }, groups: ['kustomize.config.k8s.io'] },
] satisfies FamilyMembers[];
