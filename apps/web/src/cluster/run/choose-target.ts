import type { TargetReport } from '@formwork/repository';
import { useFindingsStore } from '../../findings/store.ts';
import { isBuilding, pickedTarget, useTargets } from '../../findings/targets.ts';
import { getDocument, getFile, useWorkspace } from '../../workspace/store.ts';

/** The picked target if it will do, else all that would. For one resource, those are the ones that read its file. */
function candidates(only: string | undefined): readonly TargetReport[] {
  const name = getFile(getDocument(only)?.fileId)?.name ?? '';
  const fitting = useTargets.getState().targets.filter(({ files }) => only === undefined || files.includes(name));
  const picked = pickedTarget();
  return picked && fitting.includes(picked) ? [picked] : fitting;
}

/** The targets that a run could take. If that is one, its build is of the text as it is now. */
export function chooseTarget(only: string | undefined, signal: AbortSignal): Promise<readonly TargetReport[]> {
  return new Promise((resolve, reject) => {
    const look = (): void => {
      const { failure } = useFindingsStore.getState();
      const found = candidates(only);
      const isCurrent = useTargets.getState().checkedFiles === useWorkspace.getState().files;
      if (isCurrent && !signal.aborted && (found.length > 1 || !found.some(isBuilding))) resolve(found);
      else if (signal.aborted || failure) reject(new Error(signal.aborted ? 'You stopped it.' : failure));
      else return;
      for (const unsubscribe of subscriptions) unsubscribe();
    };
    const subscriptions = [useTargets.subscribe(look), useFindingsStore.subscribe(look)];
    signal.addEventListener('abort', look);
    look();
  });
}
