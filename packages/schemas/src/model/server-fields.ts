import { type Edit, mapAt, type Path, type Value, valueAt } from '@formwork/document';

export const LAST_APPLIED = 'kubectl.kubernetes.io/last-applied-configuration';

const ANNOTATIONS = ['metadata', 'annotations'];
const SERVER_METADATA = [
  'managedFields',
  'uid',
  'resourceVersion',
  'generation',
  'creationTimestamp',
  'deletionTimestamp',
  'deletionGracePeriodSeconds',
  'selfLink',
].map((name): Path => ['metadata', name]);

/** The parts of an object's metadata that the API server and kubectl keep for themselves. */
export function serverMetadataPaths(object: Value | undefined): Path[] {
  const isOnlyAnnotation = Object.keys(mapAt(object, ANNOTATIONS)).join() === LAST_APPLIED;
  return [...SERVER_METADATA, isOnlyAnnotation ? ANNOTATIONS : [...ANNOTATIONS, LAST_APPLIED]].filter(
    (path) => valueAt(object, path) !== undefined,
  );
}

/** The edits that turn a `kubectl get` dump into a manifest. None for an object that is no dump. */
export function serverFieldRemovals(object: Value | undefined): Edit[] {
  if (!SERVER_METADATA.some((path) => valueAt(object, path))) return [];
  const status = valueAt(object, ['status']) === undefined ? [] : [['status']];
  return [...serverMetadataPaths(object), ...status].map((path) => ({ op: 'remove', path }));
}
