import type { LocatedFinding, Mend } from '@formwork/schemas';
import { useFindingsStore } from '../findings/store.ts';
import { editDocument } from '../workspace/actions.ts';
import { getFile } from '../workspace/store.ts';
import { monaco } from './monaco.ts';

const SEVERITIES = {
  error: monaco.MarkerSeverity.Error,
  warning: monaco.MarkerSeverity.Warning,
  info: monaco.MarkerSeverity.Info,
};
const MEND_COMMAND = 'formwork.mend';

monaco.editor.registerCommand(MEND_COMMAND, (_, documentId: string, mend: Mend) =>
  editDocument(documentId, mend.edits),
);

/** Shows a file's findings as markers, and their mends as quick fixes. Returns the undoing of it. */
export function bindFindings(model: monaco.editor.ITextModel, fileId: string): () => void {
  const findingsInFile = (): { documentId: string; finding: LocatedFinding }[] => {
    const { byDocument } = useFindingsStore.getState();
    const documents = getFile(fileId)?.documents ?? [];
    return documents.flatMap(({ id }) => (byDocument.get(id) ?? []).map((finding) => ({ documentId: id, finding })));
  };

  const mark = (): void => {
    const markers = findingsInFile().map(({ finding }) => ({
      severity: SEVERITIES[finding.severity],
      message: finding.message,
      startLineNumber: finding.line,
      startColumn: finding.column,
      endLineNumber: finding.endLine,
      endColumn: finding.endColumn,
    }));
    monaco.editor.setModelMarkers(model, 'formwork', markers);
  };

  const quickFixes = monaco.languages.registerCodeActionProvider('yaml', {
    provideCodeActions(_, { startLineNumber, endLineNumber }) {
      const actions = findingsInFile().flatMap(({ documentId, finding: { mend, line, endLine } }) => {
        if (!mend || line > endLineNumber || endLine < startLineNumber) return [];
        const command = { id: MEND_COMMAND, title: mend.title, arguments: [documentId, mend] };
        return [{ title: mend.title, kind: 'quickfix', isPreferred: true, command }];
      });
      return { actions, dispose() {} };
    },
  });
  const unsubscribe = useFindingsStore.subscribe((now, before) => now.byDocument !== before.byDocument && mark());
  mark();

  return () => {
    unsubscribe();
    quickFixes.dispose();
  };
}
