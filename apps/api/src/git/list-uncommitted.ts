import { createHash } from 'node:crypto';
import { readFile, realpath, stat } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { decodeText, LIMITS } from '@formwork/document';
import { baseName, foldersAbove } from '@formwork/repository';
import { joinPath, KUSTOMIZATION_NAMES } from '@formwork/repository/builds';
import pMap from 'p-map';
import { systemCodeOf } from '../api-error.ts';
import type { Uncommitted, UncommittedFile } from '../contract/files.ts';
import { manifestPaths } from '../files/list-files.ts';
import { displayName, isOpened, type OpenedPaths, stepsFrom } from '../files/opened-paths.ts';
import { type Exclusions, foldersToGitRoot } from '../files/pass-over.ts';
import { explainGitFailure, type Head, readBlobs, readHead } from './read-head.ts';

const READS_AT_ONCE = 16;

/** The opened manifests, and the other files that builds read, which are not on disk as they are in HEAD. */
export async function listUncommitted(opened: OpenedPaths, exclusions?: Exclusions): Promise<Uncommitted> {
  if (!opened.base) return { files: [], reason: 'No folder is open.' };
  try {
    const head = await readHead(opened.base);
    const files = [...(await findAltered(opened, head)), ...(await findAdded(opened, head, exclusions))];
    return { commit: head.commit, files };
  } catch (error) {
    return { files: [], reason: explainGitFailure(error) };
  }
}

async function findAdded(opened: OpenedPaths, { blobs }: Head, exclusions?: Exclusions): Promise<UncommittedFile[]> {
  const root = foldersToGitRoot(opened.base).at(-1);
  const added: UncommittedFile[] = [];
  for await (const path of manifestPaths(opened, exclusions, () => {})) {
    const name = displayName(opened, path);
    // The files of a submodule, or of a repository within this one, are not this HEAD's.
    if (!blobs.has(name) && foldersToGitRoot(dirname(path)).at(-1) === root)
      added.push({ path, name, committed: null, deleted: false });
  }
  return added;
}

async function findAltered(opened: OpenedPaths, { blobs }: Head): Promise<UncommittedFile[]> {
  const isBuildInput = createInputTest(opened, blobs);
  const compared = await pMap(
    [...blobs].filter(([, { isRegularFile }]) => isRegularFile),
    async ([name, { id }]) => {
      const path = join(opened.base, name);
      if (!isOpened(opened, path) && !(await isBuildInput(name))) return [];
      const bytes = await readPlainFile(path);
      return bytes === undefined || (bytes && blobIdOf(bytes, id) === id) ? [] : [{ path, name, id, bytes }];
    },
    { concurrency: READS_AT_ONCE },
  );
  const differing = compared.flat();
  const inHead = await readBlobs(
    opened.base,
    differing.map(({ id }) => id),
  );
  const textOf = (bytes: Buffer): string => decodeText(bytes).replaceAll('\r\n', '\n');
  return differing.flatMap(({ path, name, id, bytes }) => {
    const blob = inHead.get(id);
    const committed = blob && blob.length <= LIMITS.fileBytes ? textOf(blob) : undefined;
    // git may have changed the line ends on checkout. What a filter such as git-crypt stored is no text to compare with.
    if (committed === undefined || committed.includes('\0') || (bytes && committed === textOf(bytes))) return [];
    return { path, name, committed, deleted: bytes === null };
  });
}

/** Null for a file that is gone. Undefined for one that is a link, too large or not readable. */
async function readPlainFile(path: string): Promise<Buffer | null | undefined> {
  try {
    const stats = await stat(path);
    const isPlain = stats.isFile() && stats.size <= LIMITS.fileBytes && (await realpath(path)) === path;
    return isPlain ? await readFile(path) : undefined;
  } catch (error) {
    return systemCodeOf(error) === 'ENOENT' ? null : undefined;
  }
}

/** With the hash that the repository uses, which the length of any of its ids tells. */
function blobIdOf(bytes: Buffer, sample: string): string {
  return createHash(sample.length === 40 ? 'sha1' : 'sha256')
    .update(`blob ${bytes.length}\0`)
    .update(bytes)
    .digest('hex');
}

/** For a file that is no manifest: whether it is among a chart's templates or files, or a kustomization above names it. */
function createInputTest({ base, folders }: OpenedPaths, blobs: Head['blobs']): (name: string) => Promise<boolean> {
  const texts = new Map<string, Promise<string>>();
  const textOf = (name: string): Promise<string> => {
    const text = texts.get(name) ?? readPlainFile(join(base, name)).then((bytes) => String(bytes ?? ''));
    texts.set(name, text);
    return text;
  };
  return async (name) => {
    if (!folders.some((folder) => stepsFrom(folder, join(base, name)))) return false;
    for (const folder of foldersAbove(name)) {
      const isInChart = ['templates', 'files'].some((part) => name.startsWith(`${joinPath(folder, part)}/`));
      if (isInChart && blobs.has(joinPath(folder, 'Chart.yaml'))) return true;
      const kustomization = KUSTOMIZATION_NAMES.map((each) => joinPath(folder, each)).find((each) => blobs.has(each));
      if (kustomization && (await textOf(kustomization)).includes(baseName(name))) return true;
    }
    return false;
  };
}
