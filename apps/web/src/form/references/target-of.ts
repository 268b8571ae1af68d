import { isMap } from '@formwork/document';
import type { ReferenceTarget } from '@formwork/schemas';
import { targetOf } from '@formwork/schemas/fields';
import { useCatalog } from '../../catalog/definitions.ts';
import { resourcesBeside } from '../../workspace/resources.ts';
import type { Place } from '../state/place.ts';

/** What the name in a field of the form points at, if anything. */
export function targetAt({ resource, path, session }: Place): ReferenceTarget | undefined {
  const { field, value } = resource;
  const kinds = { catalog: useCatalog.getState().catalog, workspace: resourcesBeside(session.source.documentId) };
  return targetOf(field, isMap(value) ? value : {}, path.slice(resource.path.length), kinds);
}
