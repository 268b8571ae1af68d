import { spliceBetween } from '@formwork/document';
import { afterPaint } from '../ui/after-paint.ts';
import { setFileText } from '../workspace/actions.ts';
import { endUndoGroup } from '../workspace/history.ts';
import { getFile, useWorkspace } from '../workspace/store.ts';
import { applyShownChanges, toShown } from './line-ends.ts';
import { monaco } from './monaco.ts';

const UNDO_GROUP_PAUSE_MS = 1000;

/** Keeps the editor's model and one file's text the same, by range edits both ways. Returns a function that unbinds. */
export function bindText(editor: monaco.editor.ICodeEditor, fileId: string, onSynced: () => void): () => void {
  let text = getFile(fileId)?.parsed.text ?? '';
  const model = monaco.editor.createModel(toShown(text), 'yaml');
  model.setEOL(monaco.editor.EndOfLineSequence.LF);
  editor.setModel(model);
  let writing = false;
  let typedAt = 0;

  const pull = (): void => {
    const latest = getFile(fileId)?.parsed.text;
    if (latest === undefined || latest === text || model.isDisposed()) return;
    const splice = spliceBetween(toShown(text), toShown(latest));
    const range = monaco.Range.fromPositions(model.getPositionAt(splice.start), model.getPositionAt(splice.end));
    text = latest;
    writing = true;
    model.applyEdits([{ range, text: splice.text }]);
    writing = false;
    if (editor.hasTextFocus()) {
      const end = model.getPositionAt(splice.start + splice.text.length);
      editor.setPosition(end);
      editor.revealPositionInCenterIfOutsideViewport(end);
    }
    onSynced();
    // Monaco would wait for the next frame to begin, and then hold that frame up.
    editor.render();
  };

  const listeners = [
    editor.onDidFocusEditorText(pull),
    model.onDidChangeContent(({ changes }) => {
      if (writing) return;
      if (Date.now() - typedAt > UNDO_GROUP_PAUSE_MS) endUndoGroup();
      typedAt = Date.now();
      text = applyShownChanges(text, changes);
      setFileText(fileId, text, `editor:${fileId}`);
    }),
  ];
  // While the editor has the focus, update it at once, or the next key would be typed into outdated text.
  const unsubscribe = useWorkspace.subscribe(() => (editor.hasTextFocus() ? pull() : afterPaint().then(pull)));

  return () => {
    unsubscribe();
    for (const listener of listeners) listener.dispose();
    model.dispose();
  };
}
