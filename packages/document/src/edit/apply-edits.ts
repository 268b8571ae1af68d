import { applySplices, lineBreakOf } from '../lines.ts';
import { type Home, layoutOf, parseKnowing } from '../read/parse-file.ts';
import type { Edit, EditResult, KeyOrder, ParsedFile } from '../types.ts';
import { detectStyle } from './detect-style.ts';
import { editChunk } from './edit-chunk.ts';
import { EditRefusal } from './edit-context.ts';
import { storable } from './intended-value.ts';

export const NO_SUCH_DOCUMENT: EditResult = { ok: false, reason: 'That document is no longer in the file.' };

/**
 * Makes all the edits to one document, in order, or none. Each is verified by reading the new text.
 * A new key goes where `keyOrder` puts it, or else last.
 */
export function applyEdits(file: ParsedFile, index: number, edits: readonly Edit[], keyOrder?: KeyOrder): EditResult {
  const home = layoutOf(file).homes[index];
  if (!home) return NO_SUCH_DOCUMENT;
  const rooted = edits.map((edit) => ({ ...edit, path: [...home.prefix, ...edit.path] }));
  return editHome(file, home, rooted, 0, keyOrder && ((path) => keyOrder(path.slice(home.prefix.length))));
}

/** Edits by paths from the root of a chunk. The file must end with `added` more documents. */
export function editHome(
  file: ParsedFile,
  home: Home,
  edits: readonly Edit[],
  added: number,
  keyOrder?: KeyOrder,
): EditResult {
  const neighbours = layoutOf(file).chunks.map(({ chunk }) => chunk);
  const notes: { pinned?: true } = {};
  const onPin = (): void => {
    notes.pinned = true;
  };
  const writing = { onPin, keyOrder, style: detectStyle(home.chunk, neighbours), lineBreak: lineBreakOf(file.text) };
  let { chunk } = home;
  try {
    for (const edit of edits) {
      chunk = editChunk(
        chunk,
        'value' in edit ? { ...edit, value: storable(edit.value, edit.path.length) } : edit,
        writing,
      );
    }
  } catch (error) {
    if (error instanceof EditRefusal) return { ok: false, reason: error.message };
    throw error;
  }
  if (chunk.text === home.chunk.text) return { ok: true, file };

  const text = applySplices(file.text, [{ start: home.start, end: home.end, text: chunk.text }]);
  const edited = parseKnowing(text, file, [chunk]);
  const intact = layoutOf(edited).chunks.some(
    (placed) => placed.chunk.text === chunk.text && placed.chunk.content.value !== undefined,
  );
  if (intact && edited.documents.length === file.documents.length + added) return { ok: true, file: edited, ...notes };
  const problem = intact ? undefined : edited.documents[0]?.content.problems[0];
  return { ok: false, reason: problem?.message ?? 'kubectl would then read this as a different number of documents.' };
}
