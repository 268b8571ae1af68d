import type { Path, Value } from '@formwork/document';
import type { WorkspaceDocument, WorkspaceFile } from './file.ts';
import { pathsOf } from './paths-of.ts';

/** Stands in a restored draft for a Secret value. It is in the text, so it follows every move, copy and undo. */
export const WITHHELD = '<withheld by Formwork>';

export function isWithheld(value: Value | undefined): boolean {
  return typeof value === 'string' && value.includes(WITHHELD);
}

export function withheldPaths(value: Value | undefined): Path[] {
  return pathsOf(value, isWithheld);
}

/** Such a document must not be applied, saved or downloaded: that would blank a live Secret. */
export function lacksSecretValues({ parsed }: WorkspaceFile, { index, broken, value }: WorkspaceDocument): boolean {
  const range = parsed.documents[index];
  if (!range || !parsed.text.slice(range.start, range.end).includes(WITHHELD)) return false;
  return broken || withheldPaths(value).length > 0;
}
