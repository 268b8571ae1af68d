import { createHash, randomUUID } from 'node:crypto';
import { mkdir, readFile, rename, stat, writeFile } from 'node:fs/promises';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import { ApiError } from '../api-error.ts';
import { networkCause } from '../cluster/explain-failure.ts';
import { type FetchLimits, fetchText } from '../network/fetch-text.ts';
import { printable } from '../terminal.ts';
import { shownUrl } from './location.ts';

export const SCHEMA_LIMITS: FetchLimits = { mebibytes: 16, seconds: 20 };
export const FRESH_MS = 60 * 60 * 1000;
const RETRY_MS = 60 * 1000;

interface DownloadOptions {
  /** Where copies are kept. Without it, none is. */
  readonly cacheFolder?: string;
  readonly limits?: FetchLimits;
}

interface RequestOptions {
  /** Which other hosts the URL may redirect to. */
  readonly mayFetch?: (host: string) => boolean;
  /** For a file that many hosts lack: its absence is remembered for as long as a copy would be. */
  readonly optional?: boolean;
}

/**
 * Gives what `read` makes of the text at a URL, or undefined where the host has none. The caller must have the
 * user's word for the URL. Text that `read` throws on is not kept.
 */
export type Download = <T>(url: string, read: (text: string) => T, options?: RequestOptions) => Promise<T | undefined>;

export function defaultCacheFolder(): string {
  return join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'formwork', 'schemas');
}

export function createDownloader({ cacheFolder, limits = SCHEMA_LIMITS }: DownloadOptions): Download {
  const failedAt = new Map<string, number>();
  return async (address, read, { mayFetch = () => false, optional = false } = {}) => {
    const url = new URL(address);
    const file = cacheFolder && join(cacheFolder, createHash('sha256').update(url.href).digest('hex'));
    const copy = file ? await readCopy(file) : undefined;
    // An empty copy records that the host had no such file.
    const fromCopy = (): ReturnType<typeof read> | undefined => (copy?.text ? read(copy.text) : undefined);
    const isDown = Date.now() - (failedAt.get(url.host) ?? 0) < RETRY_MS;
    if (copy && (isDown || ((copy.text || optional) && copy.age < FRESH_MS))) return fromCopy();
    try {
      const text = await fetchText(url, mayFetch, limits);
      const result = text === undefined ? undefined : read(text);
      if (file) await writeCopy(file, text ?? '');
      return result;
    } catch (error) {
      const failure = `Cannot get ${shownUrl(address)}: ${networkCause(error)}.`;
      if (!copy) throw new ApiError('unreachable', printable(failure));
      if (!failedAt.has(url.host)) console.error(printable(`formwork: ${failure} Using what was fetched earlier.`));
      failedAt.set(url.host, Date.now());
      return fromCopy();
    }
  };
}

async function readCopy(file: string): Promise<{ text: string; age: number } | undefined> {
  try {
    return { text: await readFile(file, 'utf8'), age: Date.now() - (await stat(file)).mtimeMs };
  } catch {
    return undefined;
  }
}

async function writeCopy(file: string, text: string): Promise<void> {
  try {
    await mkdir(dirname(file), { recursive: true, mode: 0o700 });
    // Another run may be reading it.
    const partial = `${file}.${randomUUID()}`;
    await writeFile(partial, text);
    await rename(partial, file);
  } catch {
    // A read-only home, as in many CI containers, costs only speed.
  }
}
