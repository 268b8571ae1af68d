import { isUtf8 } from 'node:buffer';
import { createHash } from 'node:crypto';
import { readdir, readFile, realpath, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { decodeText, LIMITS } from '@formwork/document';
import { messageOf, systemCodeOf } from '../api-error.ts';
import type { FileList } from '../contract/files.ts';
import { displayName, isIgnoredName, isManifestName, isOpened, type OpenedPaths } from './opened-paths.ts';
import { createPassOver, type Exclusions, type PassOver } from './pass-over.ts';

const MAX_FILES = 20_000;
const MAX_TOTAL_BYTES = 128 * 1024 * 1024;

/** Reads every opened manifest once. One that cannot be read is listed with the reason, and stops no other. */
export async function listFiles(opened: OpenedPaths, exclusions?: Exclusions): Promise<FileList> {
  const named = (path: string): { path: string; name: string } => ({ path, name: displayName(opened, path) });
  const list: FileList = { files: [], skipped: [], otherNames: [], roots: opened.folders.map(named) };
  const skip = (path: string, error: unknown): void => {
    const code = systemCodeOf(error);
    list.skipped.push({ ...named(path), reason: code ? `It cannot be read (${code}).` : messageOf(error) });
  };
  const noteOther = (path: string): void => {
    if (list.otherNames.length < MAX_FILES) list.otherNames.push(displayName(opened, path));
  };
  const seen = new Set<string>();
  let totalBytes = 0;

  for await (const path of manifestPaths(opened, exclusions, skip, noteOther)) {
    if (list.files.length === MAX_FILES || totalBytes > MAX_TOTAL_BYTES) {
      skip(path, 'It and later files are past the limit of 20,000 files or 128 MiB. Open a smaller folder.');
      break;
    }
    try {
      const real = await realpath(path);
      if (!isOpened(opened, real)) throw new Error('It is a link that leads outside the opened files.');
      if (seen.has(real)) continue;
      seen.add(real);
      const { bytes, text } = await readManifest(real);
      totalBytes += bytes.length;
      list.files.push({ ...named(real), text, version: versionOf(bytes) });
    } catch (error) {
      skip(path, error);
    }
  }
  return list;
}

type Skip = (path: string, error: unknown) => void;
type OnOther = (path: string) => void;

export async function* manifestPaths(
  { files, folders }: OpenedPaths,
  exclusions: Exclusions | undefined,
  skip: Skip,
  onOther?: OnOther,
): AsyncGenerator<string> {
  yield* files;
  for (const folder of folders) yield* walk(folder, createPassOver(folder, exclusions), skip, onOther);
}

/** Links to folders are not followed: they lead outside, in a circle, or to what is listed anyway. */
async function* walk(folder: string, isPassedOver: PassOver, skip: Skip, onOther?: OnOther): AsyncGenerator<string> {
  const entries = await readdir(folder, { withFileTypes: true }).catch((error: unknown) => void skip(folder, error));
  for (const entry of (entries ?? []).sort((a, b) => (a.name < b.name ? -1 : 1))) {
    if (isIgnoredName(entry.name) || isPassedOver(join(folder, entry.name), entry.isDirectory())) continue;
    if (entry.isDirectory()) yield* walk(join(folder, entry.name), isPassedOver, skip, onOther);
    else if (isManifestName(entry.name)) yield join(folder, entry.name);
    else onOther?.(join(folder, entry.name));
  }
}

async function readManifest(path: string): Promise<{ bytes: Buffer; text: string }> {
  const stats = await stat(path);
  if (!stats.isFile()) throw new Error('It is not a regular file.');
  if (stats.size > LIMITS.fileBytes) throw new Error(`It is larger than ${LIMITS.fileBytes / 1024 / 1024} MiB.`);
  const bytes = await readFile(path);
  const text = decodeText(bytes);
  // Saving it would destroy the characters that could not be read.
  if (text.includes('\uFFFD') && !isUtf8(bytes))
    throw new Error('It is not UTF-8 or UTF-16 text. Convert it to UTF-8.');
  return { bytes, text };
}

/** By content, since a checkout or a `touch` changes times and nothing else. */
export function versionOf(bytes: Uint8Array): string {
  return createHash('sha256').update(bytes).digest('base64url');
}
