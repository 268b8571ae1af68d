import { type Edit, listAt, type Value } from '@formwork/document';

/** Adds a path to the end of a kustomization's resources. */
export function listingEdit(kustomization: Value | undefined, path: string): Edit {
  const index = listAt(kustomization, ['resources']).length;
  return index > 0
    ? { op: 'insert', path: ['resources', index], value: path }
    : { op: 'set', path: ['resources'], value: [path] };
}
