import type { Path } from '@formwork/document';

const STEP = /\.([^.[\]]+)|\['((?:\\.|[^'\\])*)'\]/gy;

/** Reads a rule's `fieldPath`, such as `.limits['example.com/gpu']`, as far as it is well formed. */
export function parseFieldPath(fieldPath: string): Path {
  return [...fieldPath.matchAll(STEP)].map(([, name, quoted = '']) => name ?? quoted.replace(/\\(['\\])/g, '$1'));
}
