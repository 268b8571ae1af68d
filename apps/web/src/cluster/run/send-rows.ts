import type { ApplyDocument, ApplyEvent, ApplyRequest } from '@formwork/api/contract/apply';
import { send } from '../../api/request.ts';
import { readLines } from '../read-lines.ts';
import { receiptsFor } from '../receipts.ts';
import type { Mode, Row, Run } from './store.ts';

/** Sends the rows' frozen text to the run's own destination, whatever the editor and the top bar say by now. */
export async function sendRows(
  mode: Mode,
  { destination, attempt }: Run,
  rows: readonly Row[],
  { signal, reveal }: { signal?: AbortSignal; reveal?: boolean },
): Promise<AsyncIterable<ApplyEvent[]>> {
  const body: ApplyRequest = { ...destination, attempt, reveal, documents: rows.map(toDocument) };
  return readLines<ApplyEvent>(await send(`cluster/${mode}`, { body, signal }));
}

function toDocument({ id, sent, draftKey, fileId, confirmation, answers }: Row): ApplyDocument {
  const chosen = [...answers].flatMap(([question, yes]) => (yes ? [question] : []));
  const decision = confirmation ? { confirmation, remove: chosen, theirs: chosen } : undefined;
  return { id, ...sent, receipts: receiptsFor(draftKey, fileId), decision };
}
