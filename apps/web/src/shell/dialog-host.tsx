import { lazy, type ReactElement } from 'react';
import { closeDialog, type Dialog, useDialog } from '../ui/dialogs.ts';
import { LateDialog } from '../ui/panel.tsx';

const KindPicker = lazy(async () => ({ default: (await import('../kinds/kind-picker.tsx')).KindPicker }));
const AddCrdsDialog = lazy(async () => ({ default: (await import('../kinds/add-crds-dialog.tsx')).AddCrdsDialog }));
const TemplateDialog = lazy(async () => ({
  default: (await import('../welcome/template-dialog.tsx')).TemplateDialog,
}));
const RenameDialog = lazy(async () => ({ default: (await import('../files/name-dialogs.tsx')).RenameDialog }));
const SaveAsDialog = lazy(async () => ({ default: (await import('../files/name-dialogs.tsx')).SaveAsDialog }));
const CloseAllDialog = lazy(async () => ({ default: (await import('../files/close-all-dialog.tsx')).CloseAllDialog }));
const FieldSearch = lazy(async () => ({ default: (await import('../form/search/field-search.tsx')).FieldSearch }));
const OpenLiveDialog = lazy(async () => ({
  default: (await import('../cluster/open-live-dialog.tsx')).OpenLiveDialog,
}));
const FindDialog = lazy(async () => ({ default: (await import('../search/find-dialog.tsx')).FindDialog }));
const ChangesDialog = lazy(async () => ({ default: (await import('../changes/changes-dialog.tsx')).ChangesDialog }));
const KeysDialog = lazy(async () => ({ default: (await import('./keys-dialog.tsx')).KeysDialog }));
const QuestionsDialog = lazy(async () => ({ default: (await import('../ui/questions-dialog.tsx')).QuestionsDialog }));

function contentOf(dialog: Dialog): ReactElement {
  switch (dialog.type) {
    case 'add-resource':
      return <KindPicker after={dialog.after} onClose={closeDialog} />;
    case 'add-crds':
      return <AddCrdsDialog onClose={closeDialog} />;
    case 'templates':
      return <TemplateDialog onClose={closeDialog} />;
    case 'questions':
      return <QuestionsDialog {...dialog} onClose={closeDialog} />;
    case 'open-live':
      return <OpenLiveDialog onClose={closeDialog} />;
    case 'search':
      return <FieldSearch documentId={dialog.documentId} onClose={closeDialog} />;
    case 'find':
      return <FindDialog onClose={closeDialog} />;
    case 'keys':
      return <KeysDialog onClose={closeDialog} />;
    case 'changes':
      return <ChangesDialog onClose={closeDialog} />;
    case 'rename-file':
      return <RenameDialog fileId={dialog.fileId} onClose={closeDialog} />;
    case 'save-as':
      return <SaveAsDialog fileIds={dialog.fileIds} onClose={closeDialog} />;
    case 'close-all':
      return <CloseAllDialog onClose={closeDialog} />;
  }
}

export function DialogHost(): ReactElement | undefined {
  const dialog = useDialog((state) => state.dialog);
  return dialog && <LateDialog onFailure={closeDialog}>{contentOf(dialog)}</LateDialog>;
}
