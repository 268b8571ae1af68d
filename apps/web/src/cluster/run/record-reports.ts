import type { ObjectReport } from '@formwork/api/contract/apply';
import { useSession } from '../../api/session.ts';
import { setClusterFindings } from '../../findings/store.ts';
import { replaceDocumentText, setFileOrigin } from '../../workspace/actions.ts';
import { getDocument, getFile } from '../../workspace/store.ts';
import { remember, type Sighting } from '../receipts.ts';
import { followLiveStatus } from '../status/store.ts';
import { keepReplaced } from './replaced-versions.ts';
import type { Row, Run } from './store.ts';

const flagged = new Set<string>();

// What was refused in one place, or to one user, may be fine in another.
useSession.subscribe(({ destination }, before) => {
  if (destination === before.destination) return;
  for (const id of flagged) setClusterFindings(id, []);
  flagged.clear();
});

/** Carries what the cluster said over to the workspace: findings at their fields, known objects, and bases. */
export function recordReports({ rows, destination }: Run, reports: ReadonlyMap<string, ObjectReport>): void {
  const sightings: Sighting[] = [];
  for (const row of rows) {
    const report = reports.get(row.id);
    if (!report) continue;
    const { object, receipt, replaced } = report;
    if (isCurrent(row)) publishFindings(report);
    if (replaced) keepReplaced(row.id, destination.context, replaced);
    if (object && receipt) sightings.push({ draftKey: row.draftKey, fileId: row.fileId, object, receipt });
    if (report.state === 'applied' && row.sent.base) moveBase(row, report, destination.context);
  }
  remember(sightings);
  if (sightings.length > 0) followLiveStatus();
}

function isCurrent({ id, content }: Row): boolean {
  return getDocument(id)?.content === content;
}

/** Publishing costs a pass over all findings, which a large bundle must not pay for each clean document. */
function publishFindings({ id, findings, state }: ObjectReport): void {
  // A lost answer is no fault of the document.
  const shown = findings.filter(
    ({ severity, source }) => severity !== 'info' && source === 'cluster' && state !== 'uncertain',
  );
  if (shown.length > 0) flagged.add(id);
  if (shown.length > 0 || flagged.delete(id)) setClusterFindings(id, shown);
}

/** The next edit is measured from what was just saved. A copy is a draft of its own from now on. */
function moveBase(row: Row, { edited }: ObjectReport, context: string): void {
  const live = getFile(row.fileId)?.live;
  if (!live) return;
  if (!edited) {
    if (live.context === context) setFileOrigin(row.fileId, { live: undefined });
    return;
  }
  const adopted = edited.yaml !== undefined && isCurrent(row) && replaceDocumentText(row.id, edited.yaml);
  const text = (adopted && edited.yaml) || row.sent.yaml;
  setFileOrigin(row.fileId, { live: { ...live, text, uid: edited.uid } });
}
