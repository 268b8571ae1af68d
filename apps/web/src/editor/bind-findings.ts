import type { LocatedFinding, QuickFix } from '@formwork/schemas';
import { useFindingsStore } from '../findings/store.ts';
import { applyQuickFix } from '../workspace/apply-quick-fix.ts';
import { getFile } from '../workspace/store.ts';
import { monaco } from './monaco.ts';

const SEVERITIES = {
  error: monaco.MarkerSeverity.Error,
  warning: monaco.MarkerSeverity.Warning,
  info: monaco.MarkerSeverity.Info,
};
const PAUSE_IN_TYPING_MS = 200;
const QUICK_FIX_COMMAND = 'formwork.quickFix';

/** Shows a file's findings as markers, and their quick fixes. Returns a function that unbinds. */
export function bindFindings(model: monaco.editor.ITextModel, fileId: string): () => void {
  const findingsInFile = (): { documentId: string; finding: LocatedFinding }[] => {
    const { byDocument } = useFindingsStore.getState();
    const documents = getFile(fileId)?.documents ?? [];
    return documents.flatMap(({ id }) => (byDocument.get(id) ?? []).map((finding) => ({ documentId: id, finding })));
  };

  let markedPlaces = '';
  let pause: number | undefined;

  /** Monaco moves markers with the text, so a change of message alone can wait for a pause in typing. */
  const mark = (isPause = false): void => {
    const markers = findingsInFile().map(({ finding }) => ({
      severity: SEVERITIES[finding.severity],
      message: finding.message,
      startLineNumber: finding.line,
      startColumn: finding.column,
      endLineNumber: finding.endLine,
      endColumn: finding.endColumn,
    }));
    const places = markers.map((marker) => [marker.severity, marker.startLineNumber, marker.startColumn]).join();
    clearTimeout(pause);
    if (isPause || places !== markedPlaces) monaco.editor.setModelMarkers(model, 'formwork', markers);
    else pause = window.setTimeout(() => mark(true), PAUSE_IN_TYPING_MS);
    markedPlaces = places;
  };

  const quickFixCommand = monaco.editor.registerCommand(
    QUICK_FIX_COMMAND,
    (_, documentId: string, quickFix: QuickFix) => applyQuickFix(documentId, quickFix),
  );
  const quickFixes = monaco.languages.registerCodeActionProvider('yaml', {
    provideCodeActions(_, { startLineNumber, endLineNumber }) {
      const actions = findingsInFile().flatMap(({ documentId, finding: { quickFix, line, endLine } }) => {
        if (!quickFix || line > endLineNumber || endLine < startLineNumber) return [];
        const command = { id: QUICK_FIX_COMMAND, title: quickFix.title, arguments: [documentId, quickFix] };
        return [{ title: quickFix.title, kind: 'quickfix', isPreferred: true, command }];
      });
      return { actions, dispose() {} };
    },
  });
  const unsubscribe = useFindingsStore.subscribe((now, before) => now.byDocument !== before.byDocument && mark());
  mark();

  return () => {
    clearTimeout(pause);
    unsubscribe();
    quickFixes.dispose();
    quickFixCommand.dispose();
  };
}
