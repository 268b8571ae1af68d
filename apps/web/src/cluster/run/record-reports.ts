import type { ObjectReport } from '@formwork/api/contract/apply';
import { useSession } from '../../api/session.ts';
import { setClusterFindings } from '../../findings/store.ts';
import { notify } from '../../ui/notices.ts';
import { replaceDocumentText, setFileOrigin } from '../../workspace/actions.ts';
import { getDocument, getFile } from '../../workspace/store.ts';
import { selectDocument } from '../../workspace/view.ts';
import { keepReceipts, type NewReceipt } from '../receipts.ts';
import { type Row, type Run, showPanel, useRun } from './store.ts';

/** The documents that show findings from the cluster. */
const flagged = new Set<string>();

/** Carries what the cluster said over to the workspace: findings at their fields, known objects, and bases. */
export function recordReports({ rows, destination }: Run, reports: ReadonlyMap<string, ObjectReport>): void {
  const receipts: NewReceipt[] = [];
  const versions = new Map(useRun.getState().replaced);
  for (const row of rows) {
    const report = reports.get(row.id);
    if (!report) continue;
    const { object, receipt, replaced } = report;
    if (isCurrent(row)) publishFindings(report);
    if (replaced) versions.set(row.id, { context: destination.context, yaml: replaced });
    if (object && receipt) receipts.push({ objectKey: row.objectKey, fileId: row.fileId, object, receipt });
    if (report.state === 'applied' && row.sent.base) moveBase(row, report, destination.context);
  }
  keepReceipts(receipts);
  useRun.setState({ replaced: versions });
}

/** Puts the version that a document's last apply replaced into the editor. */
export function restoreReplaced(documentId: string): void {
  const replaced = useRun.getState().replaced.get(documentId);
  if (!replaced || !replaceDocumentText(documentId, replaced.yaml)) return;
  selectDocument(documentId);
  showPanel(false);
  notify({
    tone: 'info',
    title: 'The replaced version is in the editor',
    message: `Nothing changes in ${replaced.context} until you apply it.`,
  });
}

function isCurrent({ id, content }: Row): boolean {
  return getDocument(id)?.content === content;
}

/** Publishing costs a pass over all findings, which a large bundle must not pay for each clean document. */
function publishFindings({ id, findings, state }: ObjectReport): void {
  // When the cluster's answer was lost, its findings are about the connection and not the document.
  const shown = findings.filter(
    ({ severity, source }) => severity !== 'info' && source === 'cluster' && state !== 'uncertain',
  );
  if (shown.length > 0 && flagged.size === 0) clearFindingsOnMove();
  if (shown.length > 0) flagged.add(id);
  if (shown.length > 0 || flagged.delete(id)) setClusterFindings(id, shown);
}

/** What was refused in one place, or to one user, may be fine in another. */
function clearFindingsOnMove(): void {
  const unsubscribe = useSession.subscribe(({ destination }, before) => {
    if (destination === before.destination) return;
    unsubscribe();
    for (const id of flagged) setClusterFindings(id, []);
    flagged.clear();
  });
}

/** The next edit is compared with the text that was just applied. A copy no longer has a live object behind it. */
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
