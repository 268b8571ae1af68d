import { isList, locate, type Path, positionAt } from '@formwork/document';
import { type BuiltObject, type Source, type Trace, traceField } from '@formwork/repository';
import type { WorkspaceDocument } from '../workspace/file.ts';
import { getDocument, getFile, useWorkspace } from '../workspace/store.ts';
import { goToLine, revealField, selectDocument } from '../workspace/view.ts';

/** A template's documents are not those that it renders, so there the whole file counts. */
export function isWrittenIn({ type, file, index }: Source, document: WorkspaceDocument): boolean {
  return file === getFile(document.fileId)?.name && (type === 'template' || index === document.index);
}

/** The objects that a document makes or changes. */
export function objectsFrom(documentId: string | undefined, objects: readonly BuiltObject[]): BuiltObject[] {
  const document = getDocument(documentId);
  if (!document) return [];
  return objects.filter(({ sources }) => sources.some((source) => isWrittenIn(source, document)));
}

const idsByName = new WeakMap<object, ReadonlyMap<string, string>>();

export function documentOfSource({ file, index }: Pick<Source, 'file' | 'index'>): WorkspaceDocument | undefined {
  const { outline } = useWorkspace.getState();
  const ids = idsByName.get(outline) ?? new Map(outline.map(({ name, id }) => [name, id]));
  idsByName.set(outline, ids);
  return getFile(ids.get(file))?.documents[index];
}

export function whereWritten({ source, path }: Trace): { documentId: string; path: Path } | undefined {
  const document = documentOfSource(source);
  // A patch that is written as a string has no fields of its own in the form.
  const within = source.inline === undefined ? [...source.path, ...path] : source.path;
  return document && { documentId: document.id, path: within };
}

/** Goes to where a field of a built object is written. */
export function revealBuiltField({ value, sources }: BuiltObject, path: Path): void {
  const trace = traceField(value, sources, path);
  if (trace) revealTrace(trace);
}

export function revealTrace(trace: Trace): void {
  const { documentId, path = [] } = whereWritten(trace) ?? {};
  const document = getDocument(documentId);
  if (!document) return;
  if (trace.source.inline !== undefined || isList(trace.source.value)) revealText(document, path);
  else if (path.length > 0) revealField(document.id, path);
  else selectDocument(document.id);
}

/** Goes to the end of a value in the editor. A JSON patch, or one that is written as a string, has no form. */
function revealText({ id, fileId, index }: WorkspaceDocument, path: Path): void {
  const parsed = getFile(fileId)?.parsed;
  if (!parsed) return;
  const { end } = locate(parsed, index, path).value;
  selectDocument(id);
  goToLine(positionAt(parsed, parsed.text.slice(0, end).trimEnd().length));
}
