import { access, constants, lstat, mkdir, open, readFile, realpath, rm } from 'node:fs/promises';
import { basename, dirname, isAbsolute, join, resolve } from 'node:path';
import { LIMITS } from '@formwork/document';
import { ApiError, systemCodeOf } from '../api-error.ts';
import type { SavedFile, SaveRequest } from '../contract/files.ts';
import { BODY_TOO_LARGE } from '../http/limits.ts';
import { versionOf } from './list-files.ts';
import { displayName, isOpened, type OpenedPaths } from './opened-paths.ts';
import { replaceAtomically } from './replace-atomically.ts';

/** Writes UTF-8, inside the opened paths only, and never over a version that the caller has not read. */
export async function saveFile(opened: OpenedPaths, { path, text, version }: SaveRequest): Promise<SavedFile> {
  if (!isAbsolute(path) || path.includes('\0')) throw new ApiError('bad-request', 'The path must be absolute.');
  const bytes = Buffer.from(text);
  if (bytes.length > LIMITS.fileBytes) throw new ApiError('too-large', BODY_TOO_LARGE);
  try {
    const real = await followLinks(resolve(path));
    if (!isOpened(opened, real)) {
      throw new ApiError(
        'outside-paths',
        'Formwork saves only the files it was started with, and .yaml, .yml or .json files in its folders.',
      );
    }
    const name = displayName(opened, real);
    await (version === null ? create(real, name, bytes) : replace(real, name, bytes, version));
    return { path: real, name, version: versionOf(bytes) };
  } catch (error) {
    const code = error instanceof ApiError ? undefined : systemCodeOf(error);
    throw code
      ? new ApiError('disk-error', `Cannot save ${basename(path)} (${code}). Check its permissions and the free space.`)
      : error;
  }
}

/** The real path, as far as it exists. */
async function followLinks(path: string): Promise<string> {
  try {
    return await realpath(path);
  } catch (error) {
    if (systemCodeOf(error) !== 'ENOENT' || path === dirname(path)) throw error;
    return join(await followLinks(dirname(path)), basename(path));
  }
}

async function create(path: string, name: string, bytes: Buffer): Promise<void> {
  await mkdir(dirname(path), { recursive: true });
  // Claiming the name fails for anything that has it, a dangling link included.
  const claim = await open(path, 'wx').catch((error: unknown) => {
    throw systemCodeOf(error) === 'EEXIST'
      ? new ApiError('conflict', `${name} already exists. Choose another name.`)
      : error;
  });
  await claim.close();
  await replaceAtomically(path, bytes).catch(async (error: unknown) => {
    await rm(path);
    throw error;
  });
}

async function replace(path: string, name: string, bytes: Buffer, version: string): Promise<void> {
  const stats = await lstat(path).catch(() => undefined);
  if (!stats?.isFile()) throw new ApiError('conflict', `${name} was removed from the disk since it was opened.`);
  const onDisk = stats.size > LIMITS.fileBytes ? undefined : await readFile(path);
  // The same save twice, as from two tabs, is no conflict.
  if (onDisk?.equals(bytes)) return;
  if (!onDisk || versionOf(onDisk) !== version) {
    throw new ApiError('conflict', `${name} has changed on disk since it was opened, so it was not overwritten.`);
  }
  // A rename would go through even for a read-only file.
  await access(path, constants.W_OK);
  await replaceAtomically(path, bytes);
}
