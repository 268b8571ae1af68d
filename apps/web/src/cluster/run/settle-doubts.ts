import type { ObjectReport } from '@formwork/api/contract/apply';
import { sendRows } from './send-rows.ts';
import { type Row, type Run, updateRows } from './store.ts';

type Reports = Map<string, ObjectReport>;

/** Finds out by dry runs which writes a stopped apply got to. The rest stay uncertain. */
export async function settleDoubts(run: Run, signal: AbortSignal): Promise<void> {
  const doubtful = run.rows.filter((row) => row.report?.state === 'uncertain');
  const reports = await dryRunUntilStill(run, doubtful, signal).catch((): Reports => new Map());
  const found = new Map<string, Row['found']>();
  const kindsUnderWay = new Set<string>();
  for (const { id, kind } of doubtful) {
    const report = reports.get(id);
    if (matchesCluster(report)) found.set(id, 'written');
    // One write may still be under way. A kind's objects go in order, so it is the first of its kind that is missing.
    else if (!kindsUnderWay.has(kind)) kindsUnderWay.add(kind);
    else if (report && report.state !== 'refused') found.set(id, 'unwritten');
  }
  updateRows((row) => ({ ...row, found: found.get(row.id) }));
}

/** Behind a proxy the server may go on writing for a moment, so this repeats until a dry run finds nothing new. */
async function dryRunUntilStill(run: Run, rows: readonly Row[], signal: AbortSignal): Promise<Reports> {
  const reports: Reports = new Map();
  for (let missing = rows, looks = 1; missing.length > 0; looks++) {
    for await (const events of await sendRows('preview', run, missing, { signal }))
      for (const event of events) if (event.type === 'object') reports.set(event.id, event);
    const left = missing.filter(({ id }) => !matchesCluster(reports.get(id)));
    if (looks > 1 && left.length === missing.length) break;
    missing = left;
  }
  return reports;
}

function matchesCluster(report: ObjectReport | undefined): boolean {
  return report?.state === 'ready' && report.action === 'none';
}
