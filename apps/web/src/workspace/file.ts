import { type Content, type ParsedFile, parseFile, type Value } from '@formwork/document';
import { identify, type ResourceIdentity } from '@formwork/schemas';

export interface WorkspaceDocument {
  /** Stays the same while the document is edited, and while others come and go around it. */
  readonly id: string;
  readonly fileId: string;
  /** Its place in the file's `parsed.documents`. */
  readonly index: number;
  readonly content: Content;
  /** The last good parse. */
  readonly value: Value | undefined;
  /** True while the text does not parse, so that `value` is out of date. */
  readonly broken: boolean;
  /** Absent for YAML that is no Kubernetes object. */
  readonly identity: ResourceIdentity | undefined;
}

export interface DiskOrigin {
  readonly path: string;
  /** The server's digest of the bytes last read or written; null for a file that is not on disk yet. */
  readonly version: string | null;
  /** The text of that version. Absent in a restored draft until the disk is read. */
  readonly savedText?: string;
  /** What became of that version while the file had edits here. */
  readonly conflict?: 'changed' | 'deleted';
}

/** The object that a file was opened from, which an edit is compared with. */
export interface LiveOrigin {
  readonly context: string;
  /** With `uid`, identifies the object, so that the edit cannot reach another of the same name. */
  readonly cluster: string;
  readonly uid: string;
  /** YAML. After a reload its Secret values are `WITHHELD`. */
  readonly text: string;
}

export interface FileOrigin {
  readonly disk?: DiskOrigin;
  readonly live?: LiveOrigin;
}

export interface WorkspaceFile extends FileOrigin {
  readonly id: string;
  readonly name: string;
  readonly parsed: ParsedFile;
  readonly documents: readonly WorkspaceDocument[];
}

/** `crypto.randomUUID` is missing where a shared server is reached over plain HTTP. */
export function newId(): string {
  return crypto.getRandomValues(new BigUint64Array(1)).join('');
}

export function createFile(name: string, text: string, origin: FileOrigin = {}, id: string = newId()): WorkspaceFile {
  const parsed = parseFile(text);
  return withParsed({ ...origin, id, name, parsed, documents: [] }, parsed);
}

export function withText(file: WorkspaceFile, text: string): WorkspaceFile {
  return text === file.parsed.text ? file : withParsed(file, parseFile(text, file.parsed));
}

export function withParsed(file: WorkspaceFile, parsed: ParsedFile): WorkspaceFile {
  const contents = parsed.documents.map((document) => document.content);
  const earlier = matchDocuments(file.documents, contents);
  const documents = contents.map((content, index): WorkspaceDocument => {
    const before = earlier[index];
    if (before?.content === content) return before.index === index ? before : { ...before, index };
    const broken = content.problems.length > 0;
    const value = broken ? before?.value : content.value;
    return { id: before?.id ?? newId(), fileId: file.id, index, content, value, broken, identity: identify(value) };
  });
  return { ...file, parsed, documents };
}

/** Pairs each new document with the one that it used to be: unchanged ones from both ends, the rest in order. */
function matchDocuments(
  before: readonly WorkspaceDocument[],
  contents: readonly Content[],
): (WorkspaceDocument | undefined)[] {
  const shortest = Math.min(before.length, contents.length);
  const isSame = (old: WorkspaceDocument | undefined, content: Content | undefined): boolean =>
    old?.content === content || (content?.value !== undefined && old?.value === content.value);
  let head = 0;
  while (head < shortest && isSame(before[head], contents[head])) head++;
  let tail = 0;
  while (head + tail < shortest && isSame(before.at(-1 - tail), contents.at(-1 - tail))) tail++;
  return contents.map((_, index) => {
    if (index >= contents.length - tail) return before[index + before.length - contents.length];
    return index < before.length - tail ? before[index] : undefined;
  });
}

export function isUnsaved(file: WorkspaceFile): boolean {
  return file.disk !== undefined && file.disk.savedText !== file.parsed.text;
}

/** An unedited file on disk is read from there again, so the browser keeps only the rest. */
export function isDraft(file: WorkspaceFile): boolean {
  return file.disk === undefined || file.live !== undefined || isUnsaved(file);
}

/** Whether the text, as it stands, can be had again from the disk or the cluster. */
export function isKeptElsewhere(file: WorkspaceFile): boolean {
  return file.disk ? !isUnsaved(file) : file.live?.text === file.parsed.text;
}
