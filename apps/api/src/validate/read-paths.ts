import { createReadStream, readdirSync, readFileSync, realpathSync, type Stats, statSync } from 'node:fs';
import { join } from 'node:path';
import type { Readable } from 'node:stream';
import { decodeText, LIMITS } from '@formwork/document';
import { systemCodeOf } from '../api-error.ts';
import { isManifestName } from '../files/opened-paths.ts';
import type { PassOver } from '../files/pass-over.ts';
import { printable } from '../terminal.ts';

export interface ManifestFile {
  readonly name: string;
  readonly text: string;
  /** Absolute, with the links followed that lead to the named file or folder. A stream has none. */
  readonly path?: string;
  /** It was found in a folder, rather than named. */
  readonly found?: boolean;
}

const STDIN_NAME = '<stdin>';

const SKIPPED_FOLDERS = new Set(['.git', 'node_modules', '.archive', '.terraform', '.venv']);
const REASONS: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file or folder',
  EACCES: 'permission denied',
};

/**
 * Reads the named files, the .yaml, .yml and .json files under the named folders, and standard input for `-`.
 * Each file comes once, however many links lead to it. Throws when one cannot be read.
 */
export async function readManifestPaths(
  paths: readonly string[],
  passOverIn?: (folder: string) => PassOver,
): Promise<ManifestFile[]> {
  const files: ManifestFile[] = [];
  const seen = new Set<string>();

  // Blocking calls, as awaiting each of a thousand small files takes several times as long.
  function visit(path: string, stats: Stats, foundAt?: string, isPassedOver?: PassOver): void {
    const real = realpathSync.native(path);
    if (seen.has(real)) return;
    seen.add(real);
    if (stats.isFile()) {
      const text = stats.size > LIMITS.fileBytes ? tooLarge() : decodeText(readFileSync(path));
      files.push({ name: path, text, path: foundAt ?? real, found: foundAt !== undefined });
      return;
    }
    const passOver = isPassedOver ?? passOverIn?.(real);
    for (const name of readdirSync(path).sort()) {
      const inner = join(foundAt ?? real, name);
      const found = statUnlessDangling(join(path, name));
      const wanted = found?.isDirectory() ? !SKIPPED_FOLDERS.has(name) : found?.isFile() && isManifestName(name);
      if (found && wanted && !passOver?.(inner, found.isDirectory())) visit(join(path, name), found, inner, passOver);
    }
  }

  for (const path of new Set(paths)) {
    try {
      const stats = path === '-' ? undefined : statSync(path);
      if (!stats) files.push({ name: STDIN_NAME, text: await readStream(process.stdin) });
      else if (stats.isFile() || stats.isDirectory()) visit(path, stats);
      else files.push({ name: path, text: await readStream(createReadStream(path)) });
    } catch (error) {
      const code = systemCodeOf(error);
      if (!code) throw error;
      throw new Error(
        `Cannot read ${printable((error as NodeJS.ErrnoException).path ?? path)}: ${REASONS[code] ?? code}.`,
      );
    }
  }
  return files;
}

function statUnlessDangling(path: string): Stats | undefined {
  try {
    return statSync(path);
  } catch (error) {
    if (['ENOENT', 'ELOOP'].includes(systemCodeOf(error) ?? '')) return undefined;
    throw error;
  }
}

async function readStream(stream: Readable): Promise<string> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of stream as AsyncIterable<Buffer>) {
    size += chunk.length;
    if (size > LIMITS.fileBytes) return tooLarge();
    chunks.push(chunk);
  }
  return decodeText(Buffer.concat(chunks));
}

let standIn: string | undefined;

/** Stands in for a file past the limit, which is never read, so that the parser refuses it in its usual words. */
function tooLarge(): string {
  standIn ??= ' '.repeat(LIMITS.fileBytes + 1);
  return standIn;
}
