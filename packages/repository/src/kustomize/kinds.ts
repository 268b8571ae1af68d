import { stringAt, type Value } from '@formwork/document';
import type { KindKey } from '@formwork/schemas';
import { KUSTOMIZE_GROUP } from '../layout.ts';

/** The kind whose schema a kustomization has. Its file need not name one. */
export function kustomizationKindOf(value: Value | undefined): KindKey {
  return stringAt(value, ['kind']) === 'Component'
    ? { group: KUSTOMIZE_GROUP, version: 'v1alpha1', kind: 'Component' }
    : { group: KUSTOMIZE_GROUP, version: 'v1beta1', kind: 'Kustomization' };
}
