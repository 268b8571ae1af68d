import { Button } from '@mantine/core';
import type { ReactElement } from 'react';
import { useSession } from '../../api/session.ts';
import { useTargets } from '../../findings/targets.ts';
import { useWorkspace } from '../../workspace/store.ts';
import { hasOpenChoice, isApplied, isBlocked, isRefused, needsDecision } from '../run/row-state.ts';
import { confirmRun, retryRun, startRun, stopRun } from '../run/start-run.ts';
import { isRunning, type Run, showPanel } from '../run/store.ts';
import classes from './panel.module.css';
import { verdictCountsOf } from './wording.ts';

interface NextStep {
  readonly note: string;
  readonly action?: { readonly label: string; readonly run: () => void; readonly disabled?: boolean };
}

/** What the panel shows holds only for the text and the destination that it was made from. */
function useStaleness({ rows, destination, origin, only }: Run): string | undefined {
  const moved = useSession(
    (state) =>
      state.destination?.context !== destination.context || state.destination.namespace !== destination.namespace,
  );
  const edited = useWorkspace(({ documents, files }) =>
    origin && rows.some(({ built }) => built)
      ? files.length !== origin.files.length || files.some(({ parsed }, i) => parsed !== origin.files[i]?.parsed)
      : rows.some((row) => !isApplied(row) && documents.get(row.id)?.content !== row.content),
  );
  const isOtherTarget = useTargets(({ picked }) => origin && picked !== undefined && picked !== origin.target.id);
  if (isOtherTarget && only === undefined) return 'Another target is picked now.';
  if (moved) return 'The context or namespace has changed since.';
  return edited ? 'The text has changed since.' : undefined;
}

function nextStep(run: Run, staleness: string | undefined): NextStep {
  const { rows } = run;
  const counts = verdictCountsOf(run);
  if (rows.every(isApplied)) return { note: counts };
  if (staleness)
    return { note: staleness, action: { label: 'Preview again', run: () => startRun('preview', run.only) } };
  if (rows.some(isBlocked)) return { note: counts };
  const retry = { label: 'Retry', run: retryRun };
  if (rows.some((row) => row.report?.state === 'uncertain'))
    return { note: `${counts}. A retry is safe.`, action: retry };
  if (run.failure) return { note: counts, action: retry };
  if (rows.some(isRefused)) return { note: counts, action: retry };
  const takes = rows.some(({ report }) => report?.questions?.fields.some(({ reason }) => reason === 'conflict'));
  const asks = rows.some((row) => needsDecision(row, run));
  const undecided = rows.some(hasOpenChoice);
  return {
    note: undecided ? 'Choose which value to keep.' : counts,
    action: {
      label: takes ? 'Take over and apply' : asks ? 'Confirm and apply' : 'Apply these changes',
      run: confirmRun,
      disabled: undecided,
    },
  };
}

export function RunFooter({ run, onAct }: { run: Run; onAct: () => void }): ReactElement {
  const staleness = useStaleness(run);
  const running = isRunning(run);
  const { note, action }: NextStep = running ? { note: verdictCountsOf(run) } : nextStep(run, staleness);
  // The pressed button is about to be replaced, so the focus moves to the panel first.
  const act = (step: () => void): void => {
    onAct();
    step();
  };
  return (
    <div className={classes.footer}>
      <span>{note}</span>
      {running ? (
        <Button key="stop" variant="default" onClick={({ detail }) => detail < 2 && act(stopRun)}>
          Stop
        </Button>
      ) : (
        <Button key="leave" variant="default" onClick={() => showPanel(false)}>
          {run.rows.some(isApplied) || run.rows.length === 0 ? 'Done' : 'Cancel'}
        </Button>
      )}
      {action && (
        <Button disabled={action.disabled} onClick={({ detail }) => detail < 2 && act(action.run)}>
          {action.label}
        </Button>
      )}
    </div>
  );
}
