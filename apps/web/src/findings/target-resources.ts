import { createNearest, LOOSE_MANIFESTS, type TargetReport } from '@formwork/repository';
import { indexResources, type Resource, type ResourceIndex } from '@formwork/schemas';
import { useMemo } from 'react';
import { currentResources, useSettledResources } from '../workspace/resources.ts';
import { roleOfDocument } from '../workspace/roles.ts';
import { getDocument, getFile } from '../workspace/store.ts';
import { useTargets } from './targets.ts';

/** The objects of one target as its files have them, before any patch. A resource's id is its document's. */
export interface WrittenResources {
  readonly workspace: ResourceIndex;
  /** The same objects, where a name leads to the one that is nearest to this object's file. */
  seenFrom(id: string): ResourceIndex;
}

const fileNameOf = (documentId: string): string => getFile(getDocument(documentId)?.fileId)?.name ?? '';

/** The picked target if it reads the document's file, else the first that does. Undefined for a loose manifest. */
export function targetHolding(documentId: string): TargetReport | undefined {
  const { targets, picked } = useTargets.getState();
  const name = fileNameOf(documentId);
  const holders = targets.filter(({ id, files }) => id !== LOOSE_MANIFESTS && files.includes(name));
  return holders.find(({ id }) => id === picked) ?? holders[0];
}

export function writtenResources(
  target: TargetReport | undefined,
  { all }: ResourceIndex = currentResources(),
): WrittenResources {
  // A file that was just added is in no target yet, so the loose manifests are told by what the others leave.
  const others = useTargets.getState().targets.filter(({ id }) => id !== LOOSE_MANIFESTS);
  const listed = new Set(target?.files ?? others.flatMap(({ files }) => files));
  const resources = all.flatMap((resource): (Resource & { file: string })[] => {
    const document = getDocument(resource.id);
    const file = getFile(document?.fileId);
    if (!document || !file || listed.has(file.name) !== (target !== undefined)) return [];
    const role = roleOfDocument(file, document);
    return role === 'manifest' || role === 'encrypted' ? [{ ...resource, file: file.name }] : [];
  });
  const workspace = indexResources(resources);
  const nearest = createNearest(resources, ({ file }) => file);
  return { workspace, seenFrom: (id) => ({ ...workspace, find: (...asked) => nearest(fileNameOf(id), ...asked)[0] }) };
}

/** Follows the target that holds a document. It updates only after a keystroke has been painted. */
export function useWrittenResources(documentId: string): WrittenResources & { target: TargetReport | undefined } {
  const all = useSettledResources();
  const targets = useTargets((state) => state.targets);
  const target = useTargets(() => targetHolding(documentId));
  // The other targets decide which manifests are loose.
  return useMemo(() => ({ ...writtenResources(target, all), target }), [all, target, targets]);
}
