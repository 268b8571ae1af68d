import { isList, isMap, type ParsedFile, type Path, type Range, type Value } from '@formwork/document';
import type { WorkspaceDocument, WorkspaceFile } from './file.ts';

/** Stands in a restored draft for a Secret value. It is in the text, so it follows every move, copy and undo. */
export const WITHHELD = '<withheld by Formwork>';

export function isWithheld(value: Value | undefined): boolean {
  return typeof value === 'string' && value.includes(WITHHELD);
}

const PLAIN_MARKER = `"${WITHHELD}"`;
/** For a value that the file on disk has too: the start of that file's version, and the value's offsets in it. */
const DISK_MARKER = new RegExp(`"${WITHHELD} on disk ([\\w-]+):(\\d+)-(\\d+)"`, 'g');
const VERSION_LENGTH = 10;

/** The YAML that is stored for a Secret value. With its place in a version of the file, it can be read back. */
export function markerFor(version?: string | null, place?: Range): string {
  if (!version || !place) return PLAIN_MARKER;
  return `"${WITHHELD} on disk ${version.slice(0, VERSION_LENGTH)}:${place.start}-${place.end}"`;
}

export function isMarker(yaml: string): boolean {
  return yaml === PLAIN_MARKER || (yaml.startsWith(`"${WITHHELD}`) && yaml.replace(DISK_MARKER, '') === '');
}

export function isWithheldOnDisk(value: Value | undefined): boolean {
  return typeof value === 'string' && value.startsWith(`${WITHHELD} on disk`);
}

/** Whether storing a text withheld a value that the disk cannot give back. */
export function losesValues(text: string, stored: string): boolean {
  return stored.split(PLAIN_MARKER).length > text.split(PLAIN_MARKER).length;
}

/** Puts back the withheld values that this version of the file holds. */
export function withValuesFromDisk(text: string, disk: { readonly version: string; readonly text: string }): string {
  return text.replace(DISK_MARKER, (marker, version: string, start: string, end: string) =>
    disk.version.startsWith(version) ? disk.text.slice(Number(start), Number(end)) : marker,
  );
}

/** The paths of the withheld values, and of entries whose key was withheld because it may have been a value. */
export function withheldPaths(value: Value | undefined, path: Path = []): Path[] {
  if (isWithheld(value) || isWithheld(path.at(-1))) return [path];
  if (isList(value)) return value.flatMap((item, index) => withheldPaths(item, [...path, index]));
  return isMap(value) ? Object.entries(value).flatMap(([key, item]) => withheldPaths(item, [...path, key])) : [];
}

/** The same for a document, whose text is searched first because that is quicker. An alias may lead out of it. */
export function withheldPathsIn(file: ParsedFile, index: number): Path[] {
  const document = file.documents[index];
  const text = file.text.slice(document?.start, document?.end);
  return text.includes(WITHHELD) || text.includes('*') ? withheldPaths(document?.content.value) : [];
}

/** Such a document must not be applied, saved or downloaded: that would blank a live Secret. */
export function lacksSecretValues({ parsed }: WorkspaceFile, { index, broken }: WorkspaceDocument): boolean {
  const range = parsed.documents[index];
  if (broken) return parsed.text.slice(range?.start, range?.end).includes(WITHHELD);
  return withheldPathsIn(parsed, index).length > 0;
}
