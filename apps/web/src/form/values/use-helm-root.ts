import type { Field } from '@formwork/schemas/fields';
import { useEffect, useState } from 'react';
import { useTargets } from '../../findings/targets.ts';
import { notifyFailure } from '../../ui/notices.ts';

interface Known {
  readonly documentId: string;
  readonly ofKind: Field;
  readonly root: Field;
}

/** The root field of a document that holds a chart's values or is its `Chart.yaml`, once that has been worked out. */
export function useHelmRoot(documentId: string, ofKind: Field, isChart: boolean): Field | undefined {
  const [known, setKnown] = useState<Known>();
  const hasSite = useTargets(({ valuesSites }) => valuesSites.has(documentId));
  const root = known?.documentId === documentId && known.ofKind === ofKind ? known.root : undefined;
  // The form stays while the text does not parse or the chart's name is half typed, though no check finds values then.
  const applies = isChart || hasSite || root !== undefined;
  useEffect(() => {
    if (!applies) return undefined;
    const following = import('./follow-helm-root.ts').then(
      ({ followHelmRoot }) => followHelmRoot(documentId, ofKind, (root) => setKnown({ documentId, ofKind, root })),
      (error) => notifyFailure('A part of the page did not load', error),
    );
    return () => void following.then((stop) => stop?.());
  }, [documentId, ofKind, applies]);
  return root;
}
