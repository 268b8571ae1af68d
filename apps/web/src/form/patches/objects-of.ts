import type { Source, TargetReport } from '@formwork/repository';
import { type SourcedObject, writtenObjects } from '@formwork/repository/patches';
import { isWrittenIn } from '../../findings/built-objects.ts';
import { useTargets } from '../../findings/targets.ts';
import { currentLayout } from '../../workspace/roles.ts';
import { getDocument } from '../../workspace/store.ts';

/** An object, and the source of it that a document is. */
export interface Share {
  readonly object: SourcedObject;
  readonly source: Source;
}

export function sharesOf(documentId: string, objects: readonly SourcedObject[]): Share[] {
  const document = getDocument(documentId);
  return objects.flatMap((object) => {
    const source = document && object.sources.find((one) => one.path.length === 0 && isWrittenIn(one, document));
    return source ? { object, source } : [];
  });
}

/** The objects that a patch changes. Only a build tells those that it names by a prefixed name. */
export function patchedObjects(documentId: string, target: TargetReport): Share[] {
  const written = sharesOf(documentId, writtenObjects(target, currentLayout()));
  const { picked, objects = [] } = useTargets.getState();
  return written.length > 0 || picked !== target.id ? written : sharesOf(documentId, objects);
}
