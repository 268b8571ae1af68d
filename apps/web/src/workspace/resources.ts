import { isMap } from '@formwork/document';
import { indexResources, type Resource, type ResourceIndex } from '@formwork/schemas';
import { startTransition, useEffect, useState } from 'react';
import { afterPaint } from '../ui/after-paint.ts';
import type { WorkspaceDocument } from './file.ts';
import { useWorkspace } from './store.ts';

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

/** The same for a view that is slow to draw. It updates only after a keystroke has been painted. */
export function useSettledResources(): ResourceIndex {
  const [resources, setResources] = useState(currentResources);
  useEffect(
    () =>
      useWorkspace.subscribe(() => afterPaint().then(() => startTransition(() => setResources(currentResources())))),
    [],
  );
  return resources;
}
