import { KUSTOMIZE_GROUP } from '@formwork/repository';
import { create } from 'zustand';
import type { WorkspaceDocument, WorkspaceFile } from './file.ts';

/** A change within one file that keeps its name and the ids of its documents, as nearly every keystroke is. */
export interface FileEdit {
  readonly before: WorkspaceFile;
  readonly after: WorkspaceFile;
  readonly filesBefore: readonly WorkspaceFile[];
}

interface Workspace {
  readonly files: readonly WorkspaceFile[];
  /** Every file's documents by id, in order. An edit updates it in place. */
  readonly documents: ReadonlyMap<string, WorkspaceDocument>;
  /** Set when the last update was no more than this, so that a subscriber need not look at the other files. */
  readonly edit?: FileEdit;
  /** The files as of the last other update: right in their names and their documents' ids, but not in their text. */
  readonly outline: readonly WorkspaceFile[];
}

let documents = new Map<string, WorkspaceDocument>();
let places = new Map<string, number>();

/** The text is the only source of truth. Change it through `actions.ts`, which records the undo step. */
export const useWorkspace = create<Workspace>(() => ({ files: [], documents, outline: [] }));

export function setFiles(files: readonly WorkspaceFile[]): void {
  documents = new Map();
  for (const file of files) for (const document of file.documents) documents.set(document.id, document);
  places = new Map(files.map(({ id }, place) => [id, place]));
  useWorkspace.setState({ files, documents, edit: undefined, outline: files });
}

export function replaceFile(after: WorkspaceFile): void {
  const before = getFile(after.id);
  if (!before) return;
  const filesBefore = useWorkspace.getState().files;
  const files = filesBefore.with(places.get(after.id) ?? 0, after);
  const keepsOutline =
    before.name === after.name &&
    before.documents.length === after.documents.length &&
    before.documents.every(({ id }, index) => id === after.documents[index]?.id);
  if (keepsOutline) {
    for (const document of after.documents) documents.set(document.id, document);
    useWorkspace.setState({ files, edit: { before, after, filesBefore } });
  } else setFiles(files);
}

export function getFile(id: string | undefined): WorkspaceFile | undefined {
  return useWorkspace.getState().files[places.get(id ?? '') ?? -1];
}

export function getDocument(id: string | undefined): WorkspaceDocument | undefined {
  return id === undefined ? undefined : useWorkspace.getState().documents.get(id);
}

/** "ClusterIssuer letsencrypt", or the file's name for what is no Kubernetes object. */
export function titleOf({ identity, fileId }: WorkspaceDocument): string {
  if (identity?.group === KUSTOMIZE_GROUP) return identity.kind;
  return identity ? `${identity.kind} ${identity.name ?? '(no name)'}` : (getFile(fileId)?.name ?? '');
}

/** Keeps what is worked out from all files, for as long as each update is an edit that it `survives`. */
export function keepAcrossEdits<Result>(
  compute: () => Result,
  survives: (edit: FileEdit, result: Result) => boolean,
): () => Result {
  let known: { readonly files: readonly WorkspaceFile[]; readonly result: Result } | undefined;
  return () => {
    const { files, edit } = useWorkspace.getState();
    if (known?.files === files) return known.result;
    const kept = edit && known?.files === edit.filesBefore && survives(edit, known.result) ? known : undefined;
    known = { files, result: kept ? kept.result : compute() };
    return known.result;
  };
}
