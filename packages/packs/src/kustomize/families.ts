import type { FamilyMembers } from '@formwork/schemas';

export default [
  { family: { title: 'Kustomize', icon: 'layers', colour: 'cyan' }, groups: ['kustomize.config.k8s.io'] },
  { family: { title: 'Helm', icon: 'box', colour: 'cyan' }, groups: ['helm.sh'] },
] satisfies FamilyMembers[];
