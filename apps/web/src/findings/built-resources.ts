import type { Path } from '@formwork/document';
import { type BuiltObject, type TargetReport, traceField } from '@formwork/repository';
import { identify, indexResources, type Resource, type ResourceIndex } from '@formwork/schemas';
import { useEffect, useState } from 'react';
import { getDocument } from '../workspace/store.ts';
import { revealField } from '../workspace/view.ts';
import { documentOfSource, isWrittenIn, whereWritten } from './built-objects.ts';
import { readObjectsOf } from './targets.ts';

/** A target's objects as they are built. Each has the id of the document that it was made of, if it has its own. */
export interface BuiltResources {
  readonly workspace: ResourceIndex;
  readonly byId: ReadonlyMap<string, BuiltObject>;
}

function isBuilt(target: TargetReport | undefined): target is TargetReport {
  return target?.recipe !== undefined && (target.state === 'built' || target.state === 'rebuilding');
}

/** Undefined for loose manifests, and for a target that has no output. */
export async function readBuiltResources(target: TargetReport | undefined): Promise<BuiltResources | undefined> {
  const objects = isBuilt(target) ? await readObjectsOf(target.id) : undefined;
  if (!objects) return undefined;
  const byId = new Map<string, BuiltObject>();
  for (const [place, object] of objects.entries()) {
    const [own] = object.sources;
    const id = own?.type === 'document' ? documentOfSource(own)?.id : undefined;
    if (object.role === 'manifest' || object.role === 'encrypted')
      byId.set(id && !byId.has(id) ? id : `built ${place}`, object);
  }
  const resources = [...byId].flatMap(([id, { value }]): Resource[] => {
    const identity = identify(value);
    return identity ? [{ ...identity, id, object: value }] : [];
  });
  return { workspace: indexResources(resources), byId };
}

/** The object that a document makes or, if it is a patch, the first of its kind that it changes. */
export function builtIdOf(documentId: string, built: BuiltResources | undefined): string | undefined {
  const document = getDocument(documentId);
  if (!built || !document) return undefined;
  if (built.byId.has(documentId)) return documentId;
  const ofKind = document.identity ? built.workspace.ofKind(document.identity) : [];
  return ofKind.find(({ id }) => built.byId.get(id)?.sources.some((source) => isWrittenIn(source, document)))?.id;
}

/** The build that Explain or Graph shows, into whose sources their links lead. */
let shown: BuiltResources | undefined;

/** Where a field of an object on show is written. For a built object that is the last source that set it. */
export function sourceOfField(id: string, path: Path): { documentId: string; path: Path } | undefined {
  const built = shown?.byId.get(builtIdOf(id, shown) ?? id);
  if (!built) return { documentId: id, path };
  const trace = traceField(built.value, built.sources, path);
  return trace && whereWritten(trace);
}

export function openField(id: string, path: Path): void {
  const source = sourceOfField(id, path);
  if (source) revealField(source.documentId, source.path);
}

export function useShownBuild(target: TargetReport | undefined): BuiltResources | undefined {
  const [read, setRead] = useState<{ targetId?: string; built?: BuiltResources }>({});
  // A report is replaced each time that its target starts or ends a build.
  useEffect(() => {
    if (!isBuilt(target)) return;
    let isCurrent = true;
    readBuiltResources(target).then((built) => isCurrent && setRead({ targetId: target.id, built }));
    return () => {
      isCurrent = false;
    };
  }, [target]);
  const built = isBuilt(target) && read.targetId === target.id ? read.built : undefined;
  useEffect(() => {
    shown = built;
  }, [built]);
  return built;
}
