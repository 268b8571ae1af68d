import type { ApplyDocument, ApplyEvent, ApplyRequest } from '@formwork/api/contract/apply';
import { requestStream } from '../../api/request.ts';
import { receiptsFor } from '../receipts.ts';
import { defaultNamespaceOf, type Mode, type Row, type Run } from './store.ts';

/** Sends the rows' frozen text to the run's own destination, whatever the editor and the top bar say by now. */
export async function sendRows(
  mode: Mode,
  run: Run,
  rows: readonly Row[],
  { signal, reveal }: { signal?: AbortSignal; reveal?: boolean },
): Promise<AsyncIterable<ApplyEvent[]>> {
  const { destination, attempt } = run;
  const body: ApplyRequest = {
    ...destination,
    namespace: defaultNamespaceOf(run),
    attempt,
    reveal,
    documents: rows.map(toDocument),
  };
  return requestStream(`POST cluster/${mode}`, { body, signal });
}

function toDocument({ id, sent, objectKey, fileId, confirmation, answers }: Row): ApplyDocument {
  const chosen = [...answers].flatMap(([question, yes]) => (yes ? [question] : []));
  const decision = confirmation ? { confirmation, remove: chosen, theirs: chosen } : undefined;
  return { id, ...sent, receipts: receiptsFor(objectKey, fileId), decision };
}
