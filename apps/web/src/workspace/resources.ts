import { isMap } from '@formwork/document';
import { indexResources, type Resource, type ResourceIndex } from '@formwork/schemas';
import { startTransition, useEffect, useState } from 'react';
import { afterPaint } from '../ui/after-paint.ts';
import type { WorkspaceDocument } from './file.ts';
import { getDocument, keepAcrossEdits, useWorkspace } from './store.ts';

const resources = new WeakMap<WorkspaceDocument, Resource>();
const indexes = new WeakMap<object, ResourceIndex>();

function resourceOf(document: WorkspaceDocument): Resource | undefined {
  const { id, identity, value } = document;
  if (identity && isMap(value) && !resources.has(document)) resources.set(document, { ...identity, id, object: value });
  return resources.get(document);
}

/** The workspace's objects; a resource's id is its document's. Built when asked for, not on each keystroke. */
export function currentResources(): ResourceIndex {
  const { files, documents } = useWorkspace.getState();
  const index = indexes.get(files) ?? indexResources([...documents.values()].flatMap((d) => resourceOf(d) ?? []));
  indexes.set(files, index);
  return index;
}

let others: { readonly documentId: string; readonly get: () => ResourceIndex } | undefined;

/** The workspace's objects but one. Typing in that one keeps the index, so its form can ask on each keystroke. */
export function resourcesBeside(documentId = ''): ResourceIndex {
  if (others?.documentId !== documentId) {
    const get = keepAcrossEdits(
      () => indexResources(currentResources().all.filter(({ id }) => id !== documentId)),
      ({ before, after }) =>
        after.documents.every((each, i) => each.id === documentId || each.value === before.documents[i]?.value),
    );
    others = { documentId, get };
  }
  return others.get();
}

/** An index of this document's resource alone. `resourcesBeside` has all the others. */
export function resourceAlone(documentId: string | undefined): ResourceIndex {
  const document = getDocument(documentId);
  const resource = document && resourceOf(document);
  return indexResources(resource ? [resource] : []);
}

/** The workspace's objects for a view that is slow to draw. It updates only after a keystroke has been painted. */
export function useSettledResources(): ResourceIndex {
  const [resources, setResources] = useState(currentResources);
  useEffect(
    () =>
      useWorkspace.subscribe(() => afterPaint().then(() => startTransition(() => setResources(currentResources())))),
    [],
  );
  return resources;
}
