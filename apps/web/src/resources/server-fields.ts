import { type Edit, mapAt, type Path, type Value, valueAt } from '@formwork/document';

const IN_METADATA = ['uid', 'resourceVersion', 'generation', 'creationTimestamp', 'managedFields', 'selfLink'];
const ANNOTATIONS = ['metadata', 'annotations'];
const LAST_APPLIED = 'kubectl.kubernetes.io/last-applied-configuration';

/** The edits that turn a `kubectl get` dump into a manifest. None for an object that is no dump. */
export function serverFieldRemovals(object: Value | undefined): Edit[] {
  const inMetadata = IN_METADATA.map((name): Path => ['metadata', name]);
  if (!inMetadata.some((path) => valueAt(object, path))) return [];
  const isOnlyAnnotation = Object.keys(mapAt(object, ANNOTATIONS)).join() === LAST_APPLIED;
  return [...inMetadata, isOnlyAnnotation ? ANNOTATIONS : [...ANNOTATIONS, LAST_APPLIED], ['status']]
    .filter((path) => valueAt(object, path) !== undefined)
    .map((path) => ({ op: 'remove', path }));
}
