import { create } from 'zustand';
import type { WorkspaceDocument, WorkspaceFile } from './file.ts';

interface Workspace {
  readonly files: readonly WorkspaceFile[];
  /** Every file's documents by id, in order. */
  readonly documents: ReadonlyMap<string, WorkspaceDocument>;
}

/** The text is the only source of truth. Change it through `actions.ts`, which records the undo step. */
export const useWorkspace = create<Workspace>(() => ({ files: [], documents: new Map() }));

export function setFiles(files: readonly WorkspaceFile[]): void {
  const documents = new Map<string, WorkspaceDocument>();
  for (const file of files) for (const document of file.documents) documents.set(document.id, document);
  useWorkspace.setState({ files, documents });
}

export function replaceFile(file: WorkspaceFile): void {
  setFiles(useWorkspace.getState().files.map((each) => (each.id === file.id ? file : each)));
}

export function getFile(id: string | undefined): WorkspaceFile | undefined {
  return useWorkspace.getState().files.find((file) => file.id === id);
}

export function getDocument(id: string | undefined): WorkspaceDocument | undefined {
  return id === undefined ? undefined : useWorkspace.getState().documents.get(id);
}

/** "ClusterIssuer letsencrypt", or the file's name for what is no Kubernetes object. */
export function titleOf({ identity, fileId }: WorkspaceDocument): string {
  return identity ? `${identity.kind} ${identity.name ?? '(no name)'}` : (getFile(fileId)?.name ?? '');
}
