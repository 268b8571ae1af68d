import type { ObjectReport } from '@formwork/api/contract/apply';
import { ApiError } from '../../api/request.ts';
import { useSession } from '../../api/session.ts';
import { useCatalog } from '../../catalog/definitions.ts';
import { refreshListing } from '../../catalog/keep-catalog.ts';
import { isFolderOpen } from '../../workspace/disk.ts';
import { newId } from '../../workspace/file.ts';
import { collectRows } from './collect-rows.ts';
import { collectTarget } from './collect-target.ts';
import { recordReports } from './record-reports.ts';
import { isApplied, isBlocked, isRefused, needsDecision } from './row-state.ts';
import { sendRows } from './send-rows.ts';
import { settleDoubts } from './settle-doubts.ts';
import { isRunning, type Mode, type Row, type Run, showPanel, updateRows, updateRun, useRun } from './store.ts';

let underWay: AbortController | undefined;

export async function startRun(mode: Mode, only?: string): Promise<void> {
  const { destination } = useSession.getState();
  const last = useRun.getState().run;
  if (!destination) return;
  if (last?.mode === 'apply' && isRunning(last)) return showPanel(true);
  // A retry repeats the attempt's id, so that `generateName` makes no second object.
  const attempt = last && !last.rows.every(isApplied) ? last.attempt : newId();
  const signal = restartRequest();
  const blank: Run = { mode, destination, only, attempt, rows: [], skipped: [], phase: 'building', waived: false };
  useRun.setState({ run: blank, shown: true });
  const collected = isFolderOpen()
    ? await collectTarget(destination.context, only, signal)
    : collectRows(destination.context, only);
  if (signal !== underWay?.signal) return;
  if (!('rows' in collected)) return updateRun({ ...collected, phase: 'done' });
  const run: Run = { ...blank, ...collected, phase: 'checking' };
  useRun.setState({ run });

  // With an objection pending only dry runs go out, so that all that needs an answer is shown at once.
  if (mode === 'preview' || run.rows.some((row) => row.objections.length > 0)) {
    const passed = await perform('preview', signal);
    if (signal !== underWay?.signal) return;
    const held = useRun.getState().run?.rows.some((row) => isRefused(row) || needsDecision(row, run));
    if (mode === 'preview' || !passed || held) return updateRun({ phase: 'done' });
  }
  await applyRemaining(signal);
}

/** Confirms the diffs, questions and objections that the panel shows, and applies. */
export async function confirmRun(): Promise<void> {
  const isPreview = useRun.getState().run?.mode === 'preview';
  updateRows((row) => (isPreview || row.report?.questions ? { ...row, confirmation: row.report?.confirmation } : row));
  updateRun({ mode: 'apply', waived: true });
  await applyRemaining(restartRequest());
}

/** Sends again what is not known to be applied. Only earlier confirmations go with it. */
export async function retryRun(): Promise<void> {
  const { run } = useRun.getState();
  if (!run) return;
  const unwaived = !run.waived && run.rows.some((row) => !isApplied(row) && row.objections.length > 0);
  await (run.mode === 'preview' || unwaived ? startRun(run.mode, run.only) : applyRemaining(restartRequest()));
}

export function stopRun(): void {
  underWay?.abort();
}

/** Aborts the request under way, and gives the signal for the next. */
function restartRequest(): AbortSignal {
  underWay?.abort();
  underWay = new AbortController();
  return underWay.signal;
}

async function applyRemaining(signal: AbortSignal): Promise<void> {
  updateRun({ phase: 'checking', failure: undefined });
  const warnBeforeLeaving = (event: Event): void => event.preventDefault();
  addEventListener('beforeunload', warnBeforeLeaving);
  await perform('apply', signal);
  removeEventListener('beforeunload', warnBeforeLeaving);
  const { run } = useRun.getState();
  if (run && signal.aborted) {
    updateRun({ phase: 'stopping' });
    await settleDoubts(run, restartRequest());
  }
  updateRun({ phase: 'done' });
  // The top bar's connection state comes from the list of kinds.
  const doubtful = run?.failure || useCatalog.getState().listings.cluster.failure;
  if (doubtful || run?.rows.some((row) => row.kind.endsWith('Definition') || row.report?.state === 'uncertain'))
    refreshListing('cluster');
}

/** Streams one request into the store, and tells whether it ended in good order. */
async function perform(mode: Mode, signal: AbortSignal): Promise<boolean> {
  const { run } = useRun.getState();
  const rows = run?.rows.filter((row) => !isApplied(row) && !isBlocked(row)) ?? [];
  if (!run || rows.length === 0) return true;
  const heldBack = new Set<string>();
  let failure = 'The connection to the Formwork server broke.';
  try {
    for await (const events of await sendRows(mode, run, rows, { signal })) {
      if (signal.aborted) break;
      const reports = events.filter((event) => event.type === 'object');
      takeReports(run, reports);
      for (const { id, state } of reports) if (state === 'refused' || state === 'undecided') heldBack.add(id);
      for (const event of events) {
        if (event.type === 'phase') updateRun({ phase: event.phase });
        if (event.type !== 'end') continue;
        updateRun({ failure: event.message });
        return event.message === undefined;
      }
    }
  } catch (error) {
    if (error instanceof ApiError) failure = error.message;
    // The server turned the request down as a whole, so nothing was written.
    if (error instanceof ApiError && error.status >= 400 && error.code !== 'http') {
      updateRun({ failure });
      return false;
    }
  }
  if (signal !== underWay?.signal) return false;
  if (mode === 'apply') updateRows((row) => (isApplied(row) || heldBack.has(row.id) ? row : markUncertain(row)));
  updateRun({ failure: signal.aborted ? 'You stopped it.' : failure });
  return false;
}

function takeReports(run: Run, reports: readonly ObjectReport[]): void {
  const latest = new Map(reports.map((report) => [report.id, report]));
  recordReports(run, latest);
  updateRows((row) => {
    const report = latest.get(row.id);
    if (!report) return row;
    // A retry finds a lost write already made, and by then the version that it replaced is gone from the cluster.
    const next = { ...row, revealed: false, found: undefined, report: { replaced: row.report?.replaced, ...report } };
    return report.state === 'undecided' ? { ...next, answers: new Map(), confirmation: undefined } : next;
  });
}

/** Reports that were on their way are lost, so any object that was not held back may have been written. */
function markUncertain(row: Row): Row {
  return {
    ...row,
    found: undefined,
    report: { type: 'object', id: row.id, findings: [], ...row.report, state: 'uncertain' },
  };
}
