import type { TargetReport } from '@formwork/repository';
import { useMemo } from 'react';
import { useTargets } from '../findings/targets.ts';
import { getFile } from '../workspace/store.ts';
import { useView } from '../workspace/view.ts';

/** The targets that read the selected file, or that it deploys. */
export function useTargetsOfSelection(): TargetReport[] {
  const name = useView(({ fileId }) => getFile(fileId)?.name ?? '');
  const targets = useTargets((state) => state.targets);
  return useMemo(
    () => targets.filter(({ files, deployer }) => files.includes(name) || deployer?.file === name),
    [targets, name],
  );
}
