import { existsSync, readFileSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import ignore, { type Ignore } from 'ignore';
import { stepsFrom } from './opened-paths.ts';

/** Patterns as in `.gitignore`, and the folder that they start at. */
export interface Exclusions {
  readonly folder: string;
  readonly patterns: readonly string[];
}

/** Takes an absolute path, whose folder is not passed over itself. */
export type PassOver = (path: string, isFolder: boolean) => boolean;

/** The folder and those above it up to the root of its git repository, or itself alone when it is in none. */
export function foldersToGitRoot(folder: string): string[] {
  const folders = [folder];
  for (let at = folder; !existsSync(join(at, '.git')); at = dirname(at)) {
    if (at === dirname(at)) return [folder];
    folders.push(dirname(at));
  }
  return folders;
}

/** What git ignores in an opened folder, and what is excluded. In a folder that git ignores as a whole, the rules above it do not hold. */
export function createPassOver(opened: string, exclusions?: Exclusions): PassOver {
  const above = foldersToGitRoot(opened);
  const known = new Map<string, readonly Rules[]>();
  let top = above.at(-1) ?? opened;

  function rulesIn(folder: string): readonly Rules[] {
    const rules = known.get(folder) ?? [
      ...readRules(folder),
      ...(folder === top || folder === dirname(folder) ? [] : rulesIn(dirname(folder))),
    ];
    known.set(folder, rules);
    return rules;
  }

  const byGit: PassOver = (path, isFolder) => ignores(rulesIn(dirname(path)), path, isFolder);
  if (above.slice(0, -1).some((folder) => byGit(folder, true))) {
    top = opened;
    known.clear();
  }
  const excluded = exclusions ? [{ folder: exclusions.folder, matcher: ignore().add(exclusions.patterns) }] : [];
  return (path, isFolder) => byGit(path, isFolder) || ignores(excluded, path, isFolder);
}

interface Rules {
  readonly folder: string;
  readonly matcher: Ignore;
}

function readRules(folder: string): Rules[] {
  return ['.gitignore', '.git/info/exclude'].flatMap((name) => {
    try {
      const path = join(folder, name);
      return statSync(path, { throwIfNoEntry: false })?.isFile()
        ? [{ folder, matcher: ignore({ ignorecase: false }).add(readFileSync(path, 'utf8')) }]
        : [];
    } catch {
      // git, too, goes on without a file that it cannot read.
      return [];
    }
  });
}

/** The nearest rules that speak of a path decide. */
function ignores(nearestFirst: readonly Rules[], path: string, isFolder: boolean): boolean {
  for (const { folder, matcher } of nearestFirst) {
    const route = stepsFrom(folder, path)?.join('/');
    if (!route || !ignore.isPathValid(route)) continue;
    const { ignored, unignored } = matcher.test(isFolder ? `${route}/` : route);
    if (ignored || unignored) return ignored;
  }
  return false;
}
