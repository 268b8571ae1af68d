import type { ResourceIndex } from '@formwork/schemas';
import { startTransition, useEffect, useState } from 'react';
import { afterPaint } from '../ui/after-paint.ts';
import { currentResources } from './resources.ts';
import { useWorkspace } from './store.ts';

/** The workspace's objects for a view that is costly to draw: it follows each change, but after the keystroke's paint. */
export function useSettledResources(): ResourceIndex {
  const [resources, setResources] = useState(currentResources);
  useEffect(
    () =>
      useWorkspace.subscribe(() => afterPaint().then(() => startTransition(() => setResources(currentResources())))),
    [],
  );
  return resources;
}
