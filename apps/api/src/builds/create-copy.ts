import { mkdir, readdir, readFile, realpath, stat, writeFile } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import type { Obstacle, UnsavedFile } from '@formwork/repository/builds';
import { systemCodeOf } from '../api-error.ts';
import { displayName, type OpenedPaths, stepsFrom } from '../files/opened-paths.ts';

const MOST_FILES = 20_000;
const MOST_BYTES = 128 * 1024 * 1024;

export interface Found {
  readonly type: 'file' | 'folder' | 'missing' | 'outside' | 'unreadable';
  /** Its name with every link followed. */
  readonly real: string;
}

/** The folder that a program builds in. It gets only what lies in the opened paths, with unsaved text in place of the disk's. */
export interface Copy {
  readonly folder: string;
  look(name: string): Promise<Found>;
  /** For a name that was looked at and is a file. */
  read(name: string): Promise<Buffer>;
  /** For one that is a folder. */
  list(name: string): Promise<string[]>;
  write(name: string, bytes: Buffer | string): Promise<void>;
}

/** Ends a build before any program runs. */
export class Blocked extends Error {
  readonly obstacle: Obstacle;
  constructor(obstacle: Obstacle) {
    super(obstacle.detail);
    this.obstacle = obstacle;
  }
}

export function createCopy(folder: string, opened: OpenedPaths, unsavedFiles: readonly UnsavedFile[]): Copy {
  const unsaved = new Map(unsavedFiles.map(({ name, text }) => [name, text]));
  const below = (name: string): string[] =>
    [...unsaved.keys()].flatMap((other) => stepsFrom(resolve('/', name), resolve('/', other))?.[0] || []);
  const isInside = (path: string): boolean =>
    opened.files.includes(path) || opened.folders.some((one) => stepsFrom(one, path)?.includes('.git') === false);
  const tooLarge = (): Blocked => new Blocked({ cause: 'too-large', detail: '20,000 files or 128 MiB' });
  let [files, bytes] = [0, 0];

  return {
    folder,
    async look(name) {
      const path = resolve(opened.base, name);
      const found = (type: Found['type'], real = path): Found => ({
        type,
        real: real === opened.base ? '' : displayName(opened, real),
      });
      if (
        !opened.base ||
        name.startsWith('/') ||
        !stepsFrom(opened.base, path) ||
        !stepsFrom(folder, join(folder, name))
      )
        return found('outside');
      if (!isInside(path))
        return found([...opened.files, ...opened.folders].some((one) => stepsFrom(path, one)) ? 'folder' : 'outside');
      if (unsaved.has(name)) return found('file');
      try {
        const real = await realpath(path);
        if (!isInside(real)) return found('outside');
        const stats = await stat(real);
        if (stats.size > MOST_BYTES) throw tooLarge();
        return found(stats.isDirectory() ? 'folder' : stats.isFile() ? 'file' : 'unreadable', real);
      } catch (error) {
        if (error instanceof Blocked) throw error;
        if (!['ENOENT', 'ENOTDIR'].includes(systemCodeOf(error) ?? '')) return found('unreadable');
        return found(below(name).length > 0 ? 'folder' : 'missing');
      }
    },
    async read(name) {
      const text = unsaved.get(name);
      if (text !== undefined) return Buffer.from(text);
      return readFile(resolve(opened.base, name)).catch(() =>
        Promise.reject(new Blocked({ cause: 'unreadable', detail: name })),
      );
    },
    async list(name) {
      return [...new Set([...(await readdir(resolve(opened.base, name)).catch(() => [])), ...below(name)])];
    },
    async write(name, content) {
      [files, bytes] = [files + 1, bytes + content.length];
      if (files > MOST_FILES || bytes > MOST_BYTES) throw tooLarge();
      await mkdir(dirname(join(folder, name)), { recursive: true });
      await writeFile(join(folder, name), content);
    },
  };
}
