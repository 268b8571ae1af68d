import type { ObjectReport } from '@formwork/api/contract/apply';
import { notifyFailure } from '../../ui/notices.ts';
import { sendRows } from './send-rows.ts';
import { isRunning, type Row, updateRows, useRun } from './store.ts';

export function answerQuestions(row: Row, ids: readonly string[], yes: boolean): void {
  previewAgain({ ...row, answers: new Map([...row.answers, ...ids.map((id) => [id, yes] as const)]) });
}

export function revealValues(row: Row, revealed: boolean): void {
  previewAgain({ ...row, revealed });
}

/** Dry-runs one row with its answers, so that the diff shows what they lead to. It confirms nothing. */
async function previewAgain(row: Row): Promise<void> {
  updateRows((each) => (each.id === row.id ? row : each));
  const { run } = useRun.getState();
  const shown = row.report;
  if (!run || !shown) return;
  try {
    const trial = { ...row, confirmation: shown.confirmation };
    for await (const events of await sendRows('preview', run, [trial], { reveal: row.revealed })) {
      for (const event of events) {
        if (event.type === 'end' && event.message) throw new Error(event.message);
        const now = useRun.getState().run;
        if (event.type === 'object' && now && !isRunning(now))
          updateRows((each) => (each === row ? updated(row, shown, event) : each));
      }
    }
  } catch (error) {
    notifyFailure('The diff was not updated', error);
  }
}

function updated(row: Row, shown: ObjectReport, report: ObjectReport): Row {
  // The questions stay, so that an answer that the cluster refuses can be taken back.
  if (report.state === 'refused') return { ...row, report: { ...shown, state: 'refused', findings: report.findings } };
  if (report.confirmation !== shown.confirmation) return { ...row, report, answers: new Map() };
  return { ...row, report: { ...report, state: report.questions ? 'undecided' : report.state } };
}
