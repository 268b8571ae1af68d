import type { KindKey } from '@formwork/schemas';

const group = 'kustomize.config.k8s.io';

export const KUSTOMIZATION: KindKey = { group, version: 'v1beta1', kind: 'Kustomization' };
export const COMPONENT: KindKey = { group, version: 'v1alpha1', kind: 'Component' };
