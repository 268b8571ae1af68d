import { locate, offsetAt, type ParsedFile, pathAt, positionAt, type Range } from '@formwork/document';
import { afterPaint } from '../ui/after-paint.ts';
import { getDocument, getFile } from '../workspace/store.ts';
import { revealField, setFocusedPath, useView } from '../workspace/view.ts';
import type { monaco } from './monaco.ts';

const CURSOR_REST_MS = 120;

function linesOf(file: ParsedFile, { start, end }: Range): monaco.IRange {
  const last = start + file.text.slice(start, end).trimEnd().length;
  return {
    startLineNumber: positionAt(file, start).line,
    startColumn: 1,
    endLineNumber: positionAt(file, last).line,
    endColumn: 1,
  };
}

/** Highlights the lines of the form's focused field, and scrolls the form to the field at the editor's cursor. */
export function bindFocus(editor: monaco.editor.ICodeEditor): { light: () => void; dispose: () => void } {
  const lit = editor.createDecorationsCollection();
  let litLines = '';
  let rest: number | undefined;
  let disposed = false;

  const light = (): void => {
    // The editor may have switched to another file while this call waited for a paint.
    if (disposed) return;
    const { documentId, focusedPath } = useView.getState();
    const document = getDocument(documentId);
    const file = getFile(document?.fileId)?.parsed;
    const place =
      document && file && focusedPath && !document.broken ? locate(file, document.index, focusedPath) : undefined;
    const range =
      file && place?.exact && linesOf(file, { start: (place.key ?? place.value).start, end: place.value.end });
    const lines =
      range && !editor.hasTextFocus() ? `${documentId}:${range.startLineNumber}-${range.endLineNumber}` : '';
    if (lines === litLines) return;
    litLines = lines;
    lit.set(range && lines ? [{ range, options: { isWholeLine: true, className: 'fw-lit-lines' } }] : []);
    if (range && lines) editor.revealLineInCenterIfOutsideViewport(range.startLineNumber);
  };

  const showDocument = (): void => {
    const document = getDocument(useView.getState().documentId);
    const file = getFile(document?.fileId)?.parsed;
    const range = document && file?.documents[document.index];
    if (!file || !range || editor.hasTextFocus()) return;
    editor.setScrollTop(editor.getTopForLineNumber(positionAt(file, range.start).line) - 12);
  };

  const revealCursor = (): void => {
    const file = getFile(useView.getState().fileId);
    const position = editor.getPosition();
    const model = editor.getModel();
    if (!file || !position || !model || !editor.hasTextFocus()) return;
    const line = position.lineNumber;
    // A cursor in the indentation stands for the line's own field, not its parent.
    const column = Math.max(position.column, model.getLineFirstNonWhitespaceColumn(line));
    const place = pathAt(file.parsed, offsetAt(file.parsed, { line, column }));
    const document = place && file.documents[place.index];
    if (!document) return;
    revealField(document.id, place.path, { focus: false });
    setFocusedPath(place.path);
  };

  const listeners = [
    editor.onDidFocusEditorText(light),
    editor.onDidChangeCursorPosition(() => {
      clearTimeout(rest);
      if (editor.hasTextFocus()) rest = window.setTimeout(revealCursor, CURSOR_REST_MS);
    }),
  ];
  const unsubscribe = useView.subscribe(async (view, before) => {
    await afterPaint();
    if (view.documentId !== before.documentId) showDocument();
    light();
  });
  afterPaint().then(showDocument).then(light);

  return {
    light,
    dispose() {
      disposed = true;
      clearTimeout(rest);
      unsubscribe();
      for (const listener of listeners) listener.dispose();
    },
  };
}
