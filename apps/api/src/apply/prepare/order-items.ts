import { groupKindId } from '@formwork/schemas';
import type { Item } from './read-document.ts';

/** What workloads and bindings need comes early. What could intercept the bundle's own writes comes last. */
const RANKS: Readonly<Record<string, number>> = {
  '/Namespace': -3,
  'apiextensions.k8s.io/CustomResourceDefinition': -2,
  '/ServiceAccount': -1,
  '/Secret': -1,
  '/ConfigMap': -1,
  'rbac.authorization.k8s.io/ClusterRole': -1,
  'rbac.authorization.k8s.io/Role': -1,
  'admissionregistration.k8s.io/MutatingWebhookConfiguration': 1,
  'admissionregistration.k8s.io/ValidatingWebhookConfiguration': 1,
  'apiregistration.k8s.io/APIService': 1,
};

/** Within a rank, the documents keep their order. */
export function orderItems(items: readonly Item[]): Item[] {
  const rank = ({ identity, defines }: Item): number => RANKS[groupKindId(identity)] ?? (defines.length > 0 ? -1 : 0);
  return items.toSorted((a, b) => rank(a) - rank(b));
}

export function isNamespace({ identity }: Item): boolean {
  return identity.group === '' && identity.kind === 'Namespace';
}

/** Other objects of a bundle may not be checkable until this one is applied. */
export function isFoundation(item: Item): boolean {
  return isNamespace(item) || item.defines.length > 0 || item.activatesKinds;
}
