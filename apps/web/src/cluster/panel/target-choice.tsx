import type { TargetReport } from '@formwork/repository';
import type { ReactElement } from 'react';
import { TargetOffers } from '../../targets/target-offers.tsx';
import { Blank } from '../../ui/panel.tsx';
import { startRun } from '../run/start-run.ts';
import type { Run } from '../run/store.ts';

/** Picking one only previews it, so that no single click both chooses and writes. */
export function TargetChoice({ run, choices }: { run: Run; choices: readonly TargetReport[] }): ReactElement {
  return (
    <Blank>
      <span>One target goes to the cluster at a time. Pick one to see what it would change.</span>
      <TargetOffers targets={choices} onPicked={() => startRun('preview', run.only)} />
    </Blank>
  );
}
