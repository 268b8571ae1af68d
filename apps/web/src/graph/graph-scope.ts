import type { Path } from '@formwork/document';
import { type BuiltObject, type TargetReport, traceField } from '@formwork/repository';
import { identify, indexResources, type Resource } from '@formwork/schemas';
import type { ReferenceScope } from '@formwork/schemas/references';
import { useEffect, useMemo, useState } from 'react';
import { useCatalog } from '../catalog/definitions.ts';
import { getPacks } from '../catalog/packs.ts';
import { useWrittenResources } from '../findings/target-resources.ts';
import { readObjectsOf } from '../findings/targets.ts';
import { useWorkspace } from '../workspace/store.ts';
import { revealField } from '../workspace/view.ts';
import type { GraphField } from './reference-graph.ts';

/** What the graph draws: one target, as it is built or, failing that, as it is written. */
export interface GraphScope extends ReferenceScope {
  readonly target: TargetReport | undefined;
  seenFrom(id: string): ReferenceScope['workspace'];
}

/** The built objects on show, by the id of their box. */
let builtById = new Map<string, BuiltObject>();

function documentAt(file: string, index: number): string | undefined {
  return useWorkspace.getState().files.find(({ name }) => name === file)?.documents[index]?.id;
}

/** A built object has the id of the document that it was made of, so that its box shows that one's findings. */
function identifyBuilt(objects: readonly BuiltObject[]): Map<string, BuiltObject> {
  const files = new Map(useWorkspace.getState().files.map((file) => [file.name, file]));
  const byId = new Map<string, BuiltObject>();
  for (const [place, object] of objects.entries()) {
    const [own] = object.sources;
    const id = own?.type === 'document' ? files.get(own.file)?.documents[own.index]?.id : undefined;
    if (object.role === 'manifest' || object.role === 'encrypted')
      byId.set(id && !byId.has(id) ? id : `built ${place}`, object);
  }
  return byId;
}

function useBuiltObjects(target: TargetReport | undefined): Map<string, BuiltObject> | undefined {
  const [read, setRead] = useState<{ targetId: string; objects?: Map<string, BuiltObject> }>();
  const isBuilt = target?.recipe !== undefined && (target.state === 'built' || target.state === 'rebuilding');
  // A report is replaced each time that its target starts or ends a build.
  useEffect(() => {
    if (!target || !isBuilt) return;
    let isCurrent = true;
    readObjectsOf(target.id).then(
      (objects) => isCurrent && setRead({ targetId: target.id, objects: objects && identifyBuilt(objects) }),
    );
    return () => {
      isCurrent = false;
    };
  }, [target, isBuilt]);
  const objects = isBuilt && read?.targetId === target.id ? read.objects : undefined;
  useEffect(() => {
    builtById = objects ?? new Map();
  }, [objects]);
  return objects;
}

export function useGraphScope(documentId: string): GraphScope {
  const written = useWrittenResources(documentId);
  const catalog = useCatalog((state) => state.catalog);
  const built = useBuiltObjects(written.target);
  return useMemo(() => {
    const scope = { ...written, catalog, packs: getPacks() };
    if (!built) return scope;
    const resources = [...built].flatMap(([id, { value }]): Resource[] => {
      const identity = identify(value);
      return identity ? [{ ...identity, id, object: value }] : [];
    });
    const workspace = indexResources(resources);
    return { ...scope, workspace, seenFrom: () => workspace };
  }, [written, catalog, built]);
}

/** Where a field is written. For a built object that is the last source that set it. */
export function sourceOf({ ownerId, path }: GraphField): { documentId: string; path: Path } | undefined {
  const built = builtById.get(ownerId);
  if (!built) return { documentId: ownerId, path };
  const trace = traceField(built.value, built.sources, path);
  const documentId = trace && documentAt(trace.source.file, trace.source.index);
  if (!trace || !documentId) return undefined;
  return { documentId, path: [...trace.source.path, ...(trace.source.inline === undefined ? trace.path : [])] };
}

export function openField(field: GraphField): void {
  const source = sourceOf(field);
  if (source) revealField(source.documentId, source.path);
}
