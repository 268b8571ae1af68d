import type { Path, ValueMap } from '@formwork/document';
import { serverMetadataPaths } from '@formwork/schemas';
import { isOwnManager, ownedFields } from './managed-fields.ts';
import { withoutPaths } from './replace-paths.ts';

/** Without what the server and kubectl keep for themselves. `status` stays. */
export function withoutServerMetadata(object: ValueMap): ValueMap {
  return withoutPaths(object, serverMetadataPaths(object));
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
