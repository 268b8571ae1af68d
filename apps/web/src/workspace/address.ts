import type { WorkspaceDocument } from './file.ts';
import { getDocument, getFile, useWorkspace } from './store.ts';
import { selectDocument, selectFile, showTab, TAB_NAMES, useView } from './view.ts';

function nameOf({ identity }: WorkspaceDocument): string | undefined {
  return identity && [identity.kind, identity.name].filter(Boolean).join('/');
}

/** The URL fragment that names the selected file, resource and tab, such as `file=app.yaml&resource=Service/web`. */
export function currentAddress(): string {
  const { fileId, documentId, tab } = useView.getState();
  const [file, document] = [getFile(fileId), getDocument(documentId)];
  if (!file) return '';
  const parts = {
    file: file.name,
    resource: document && nameOf(document),
    document: document?.index ? String(document.index + 1) : undefined,
    tab: tab === 'form' ? undefined : tab,
  };
  const given = Object.entries(parts).flatMap(([key, value]) => (value ? [[key, value]] : []));
  return String(new URLSearchParams(given)).replaceAll('%2F', '/');
}

/** Returns false when its file is not open. A resource that has moved is found by its name, a renamed one by its place. */
export function showAddress(address: URLSearchParams): boolean {
  const fileName = address.get('file');
  const file = useWorkspace.getState().files.find(({ name }) => name === fileName);
  if (!file) return false;
  const placed = file.documents[Number(address.get('document') ?? 1) - 1];
  const named = [placed, ...file.documents].find((each) => each && nameOf(each) === address.get('resource'));
  const document = named ?? placed;
  if (document) selectDocument(document.id);
  else selectFile(file.id);
  showTab(TAB_NAMES.find((tab) => tab === address.get('tab')) ?? 'form');
  return true;
}
