import { groupBy, memoize } from '@formwork/schemas';
import { foldersAbove } from '../file-paths.ts';
import type { Layout } from '../layout.ts';

const treeOf = memoize((layout: Layout) => groupBy(layout.files.keys(), foldersAbove));

/** The open files in a folder, at any depth. */
export function filesUnder(folder: string, layout: Layout): readonly string[] {
  return treeOf(layout).get(folder) ?? [];
}
