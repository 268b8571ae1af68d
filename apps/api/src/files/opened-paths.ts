import { realpath, stat } from 'node:fs/promises';
import { basename, dirname, isAbsolute, relative, sep } from 'node:path';
import { systemCodeOf } from '../api-error.ts';

/** What `formwork PATH...` may read and write. Every path is real: it holds no symbolic link. */
export interface OpenedPaths {
  readonly files: readonly string[];
  readonly folders: readonly string[];
  /** The nearest folder that holds them all. */
  readonly base: string;
}

export async function openPaths(paths: readonly string[]): Promise<OpenedPaths> {
  const files = new Set<string>();
  const folders = new Set<string>();
  for (const path of paths) {
    const real = await realpath(path).catch((error: unknown) => {
      const code = systemCodeOf(error);
      throw new Error(
        code === 'ENOENT' ? `There is no file or folder named ${path}.` : `Cannot open ${path} (${code}).`,
      );
    });
    ((await stat(real)).isDirectory() ? folders : files).add(real);
  }
  const holders = [...folders, ...[...files].map(dirname)];
  let base = holders[0] ?? '';
  while (!holders.every((holder) => stepsFrom(base, holder)) && base !== dirname(base)) base = dirname(base);
  return { files: [...files], folders: [...folders], base };
}

export function displayName({ base }: OpenedPaths, path: string): string {
  return relative(base, path).replaceAll(sep, '/') || '.';
}

export function isManifestName(name: string): boolean {
  return /\.(ya?ml|json)$/i.test(name) || basename(name) === 'Kustomization';
}

/** Such as `.git` and `.github`, where a written file would be run by some tool. */
export function isIgnoredName(name: string): boolean {
  return name.startsWith('.') || name === 'node_modules';
}

/** Whether a real path is an opened file, or a manifest that belongs to an opened folder. */
export function isOpened({ files, folders }: OpenedPaths, real: string): boolean {
  if (files.includes(real)) return true;
  return (
    isManifestName(real) && folders.some((folder) => stepsFrom(folder, real)?.every((step) => !isIgnoredName(step)))
  );
}

/** Undefined when the path is outside the folder. */
export function stepsFrom(folder: string, path: string): string[] | undefined {
  const route = relative(folder, path);
  const steps = route.split(sep);
  return isAbsolute(route) || steps[0] === '..' ? undefined : steps;
}
