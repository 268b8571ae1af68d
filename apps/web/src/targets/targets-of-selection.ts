import { baseName, type TargetReport } from '@formwork/repository';
import { useMemo } from 'react';
import { useTargets } from '../findings/targets.ts';
import { getFile } from '../workspace/store.ts';
import { useView } from '../workspace/view.ts';

/** The targets that read the selected file, or that it deploys. */
export function useTargetsOfSelection(): TargetReport[] {
  const name = useView(({ fileId }) => getFile(fileId)?.name ?? '');
  const targets = useTargets((state) => state.targets);
  return useMemo(() => targetsOfFile(name, targets), [targets, name]);
}

export function targetsOfFile(name: string, targets: readonly TargetReport[]): TargetReport[] {
  // Every target of a chart holds all of its files, but a further file of values only shapes those that name it.
  const given = targets.filter(({ recipe }) => recipe?.tool === 'helm' && recipe.valuesFiles.includes(name));
  if (given.length > 0 && baseName(name) !== 'values.yaml') return given;
  return targets.filter(({ files, deployer }) => files.includes(name) || deployer?.file === name);
}
