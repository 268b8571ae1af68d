import { useState } from 'react';
import { useDefinition } from '../catalog/definitions.ts';
import { useHasPainted } from '../ui/after-paint.ts';
import { getDocument } from '../workspace/store.ts';
import { useView } from '../workspace/view.ts';

/** False until the form that was selected on mounting has painted, or has taken too long. */
export function useFormHasPainted(): boolean {
  const [firstKind] = useState(() => getDocument(useView.getState().documentId)?.identity);
  const { definition, loading } = useDefinition(firstKind);
  return useHasPainted(!!definition || !loading);
}
