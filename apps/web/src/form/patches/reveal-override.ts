import type { Trace } from '@formwork/repository';
import { positionInInlinePatch } from '@formwork/repository/patches';
import { documentOfSource, revealTrace } from '../../findings/built-objects.ts';
import { getFile } from '../../workspace/store.ts';
import { goToLine, selectDocument } from '../../workspace/view.ts';

/** Goes to the value itself even inside a patch that is written as a string, as the next key changes it. */
export function revealOverride(trace: Trace): void {
  const document = documentOfSource(trace.source);
  const parsed = getFile(document?.fileId)?.parsed;
  if (document && parsed && trace.source.inline !== undefined) {
    selectDocument(document.id);
    goToLine(positionInInlinePatch(parsed, trace));
  } else revealTrace(trace);
}
