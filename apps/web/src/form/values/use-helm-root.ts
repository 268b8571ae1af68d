import type { Field } from '@formwork/schemas/fields';
import { useEffect, useState } from 'react';
import { useTargets } from '../../findings/targets.ts';
import { notifyFailure } from '../../ui/notices.ts';
import { getDocument } from '../../workspace/store.ts';

/** The root field of a document that holds a chart's values or is its `Chart.yaml`, once that has been worked out. */
export function useHelmRoot(documentId: string, ofKind: Field, isChart: boolean): Field | undefined {
  const [known, setKnown] = useState<{ readonly documentId: string; readonly root: Field }>();
  const hasSite = useTargets(({ valuesSites }) => valuesSites.has(documentId));
  // The check finds no values in text that does not parse, while the form still shows the last good parse.
  const applies = isChart || hasSite || (known?.documentId === documentId && !!getDocument(documentId)?.broken);
  useEffect(() => {
    if (!applies) return undefined;
    const following = import('./follow-helm-root.ts').then(
      ({ followHelmRoot }) => followHelmRoot(documentId, ofKind, (root) => setKnown({ documentId, root })),
      (error) => notifyFailure('A part of the page did not load', error),
    );
    return () => void following.then((stop) => stop?.());
  }, [documentId, ofKind, applies]);
  return applies && known?.documentId === documentId ? known.root : undefined;
}
