import { isEncrypted } from '@formwork/repository';
import { getDocument, useWorkspace } from '../workspace/store.ts';
import { type ToolFile, toolFileOf } from '../workspace/tool-files.ts';
import { useTargets } from './targets.ts';

export function useToolFile(documentId: string | undefined): ToolFile | undefined {
  const holdsValues = useTargets(({ valuesSites }) => valuesSites.get(documentId ?? '')?.path.length === 0);
  return useWorkspace(() =>
    holdsValues && !isEncrypted(getDocument(documentId)?.value) ? 'values' : toolFileOf(documentId),
  );
}
