import { foldersAbove } from '../file-paths.ts';
import { groupBy } from '../group-by.ts';
import type { Layout } from '../layout.ts';

const trees = new WeakMap<Layout, ReadonlyMap<string, readonly string[]>>();

/** The open files in a folder, at any depth. */
export function filesUnder(folder: string, layout: Layout): readonly string[] {
  const tree = trees.get(layout) ?? groupBy(layout.files.keys(), foldersAbove);
  trees.set(layout, tree);
  return tree.get(folder) ?? [];
}
