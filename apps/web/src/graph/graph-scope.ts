import type { TargetReport } from '@formwork/repository';
import type { ReferenceScope } from '@formwork/schemas/references';
import { useMemo } from 'react';
import { useCatalog } from '../catalog/definitions.ts';
import { getPacks } from '../catalog/packs.ts';
import { builtIdOf, useShownBuild } from '../findings/built-resources.ts';
import { useWrittenResources } from '../findings/target-resources.ts';
import { currentResources } from '../workspace/resources.ts';

/** What the graph draws: one target, as it is built or, failing that, as it is written. */
export interface GraphScope extends ReferenceScope {
  readonly target: TargetReport | undefined;
  /** The objects of all open files, whatever their target. */
  readonly everything: ReferenceScope['workspace'];
  seenFrom(id: string): ReferenceScope['workspace'];
}

/** `selectedId` is the box of the document or, for a patch, that of the object which it changes. */
export function useGraphScope(documentId: string): { scope: GraphScope; selectedId: string } {
  const written = useWrittenResources(documentId);
  const catalog = useCatalog((state) => state.catalog);
  const built = useShownBuild(written.target);
  const scope = useMemo(() => {
    const asWritten = { ...written, catalog, packs: getPacks(), everything: currentResources() };
    return built ? { ...asWritten, workspace: built.workspace, seenFrom: () => built.workspace } : asWritten;
  }, [written, catalog, built]);
  return { scope, selectedId: builtIdOf(documentId, built) ?? documentId };
}
