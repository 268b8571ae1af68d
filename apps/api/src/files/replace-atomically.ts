import { randomUUID } from 'node:crypto';
import { open, rename, rm, stat } from 'node:fs/promises';
import { dirname, join } from 'node:path';

/**
 * Replaces a file through a temporary one, so that a crash or a full disk leaves the old bytes. Mode and owner stay.
 * write-file-atomic would not do: it takes a short write for a whole one.
 */
export async function replaceAtomically(path: string, bytes: Uint8Array): Promise<void> {
  const { mode, uid, gid } = await stat(path);
  const temporary = join(dirname(path), `.formwork-${randomUUID()}`);
  const file = await open(temporary, 'wx', 0o600);
  try {
    await file.writeFile(bytes);
    // Only root may give a file away.
    await file.chown(uid, gid).catch(() => {});
    await file.chmod(mode);
    await file.sync();
    await file.close();
    await rename(temporary, path);
  } catch (error) {
    await Promise.allSettled([file.close(), rm(temporary)]);
    throw error;
  }
}
