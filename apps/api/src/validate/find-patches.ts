import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { parseFile } from '@formwork/document';
import { KUSTOMIZATION_NAMES, readLayout } from '@formwork/repository';
import { displayName, type OpenedPaths } from '../files/opened-paths.ts';
import { foldersToGitRoot } from '../files/pass-over.ts';
import { readManifestPaths } from './read-paths.ts';

/**
 * The real paths of the named files that a kustomization beside or above them lists as patches.
 * A commit hook names only the changed files, and a patch alone would seem to lack most of its fields.
 */
export async function findPatches(opened: OpenedPaths): Promise<Set<string>> {
  const folders = new Set([...new Set(opened.files.map(dirname))].flatMap(foldersToGitRoot));
  const paths = [...folders].flatMap((folder) => KUSTOMIZATION_NAMES.map((name) => join(folder, name)));
  // They were not asked for, so one that cannot be read stops nothing.
  const texts = await readManifestPaths(paths.filter(existsSync)).catch(() => []);
  const nameOf = (path: string): string => displayName({ ...opened, base: '/' }, path);
  const { uses } = readLayout(texts.map(({ name, text }) => ({ name: nameOf(name), parsed: parseFile(text) })));
  return new Set(opened.files.filter((path) => uses.get(nameOf(path)) === 'patch'));
}
