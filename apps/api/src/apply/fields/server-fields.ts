import { mapAt, type Path, type ValueMap } from '@formwork/document';
import { isOwnManager, ownedFields } from './managed-fields.ts';
import { withoutPaths } from './replace-paths.ts';

const SERVER_METADATA = [
  'managedFields',
  'uid',
  'resourceVersion',
  'generation',
  'creationTimestamp',
  'deletionTimestamp',
  'deletionGracePeriodSeconds',
  'selfLink',
];

const ANNOTATIONS = ['metadata', 'annotations'];
const LAST_APPLIED = 'kubectl.kubernetes.io/last-applied-configuration';

/** Without what the server and kubectl keep for themselves. `status` stays. */
export function withoutServerMetadata(object: ValueMap): ValueMap {
  const annotations = Object.keys(mapAt(object, ANNOTATIONS));
  return withoutPaths(object, [
    ...SERVER_METADATA.map((name) => ['metadata', name]),
    annotations.length === 1 && annotations[0] === LAST_APPLIED ? ANNOTATIONS : [...ANNOTATIONS, LAST_APPLIED],
  ]);
}

/** A live object as a person would write it. */
export function editable(object: ValueMap): ValueMap {
  const { apiVersion, kind, metadata } = object;
  const ordered = { apiVersion: apiVersion ?? null, kind: kind ?? null, metadata: metadata ?? {}, ...object };
  return withoutPaths(withoutServerMetadata(ordered), [['status']]);
}

/** What others note on an object in the course of their work: metadata of their own, and writes to subresources. */
export function bookkeepingPaths(object: ValueMap): Path[] {
  return [...ownedFields(object).values()]
    .filter(({ path, owners, managersWithin }) => {
      if (owners.length === 0 || [...managersWithin].some(isOwnManager)) return false;
      return path[0] === 'metadata' ? path.length === 3 : owners.every((owner) => owner.subresource);
    })
    .map((field) => field.path);
}
