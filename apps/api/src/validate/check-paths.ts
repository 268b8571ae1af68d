import { statSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { sep } from 'node:path';
import { parseFile } from '@formwork/document';
import type { RepositoryFile } from '@formwork/repository';
import { createRepository, type Repository, type Settings } from '@formwork/repository/check';
import type { DocumentReport } from '@formwork/schemas';
import { createValidator, type ValidateOptions } from '@formwork/schemas/validation';
import { displayName, type OpenedPaths, openPaths } from '../files/opened-paths.ts';
import { createPassOver } from '../files/pass-over.ts';
import type { Knowledge, LoadedSettings } from '../settings/load-settings.ts';
import { findPatches } from './find-patches.ts';
import { readManifestPaths } from './read-paths.ts';

/** A file under the name that the repository knows it by, and as the command line leads to it. */
export interface CheckedFile extends RepositoryFile {
  readonly shown: string;
}

/** The files and folders among the paths. Standard input and pipes are in no folder. */
export function openDiskPaths(paths: readonly string[]): Promise<OpenedPaths> {
  return openPaths(paths.filter((path) => path !== '-' && isOnDisk(path)));
}

function isOnDisk(path: string): boolean {
  try {
    const stats = statSync(path);
    return stats.isFile() || stats.isDirectory();
  } catch {
    // Reading it will say why.
    return false;
  }
}

export async function readCheckedFiles(
  paths: readonly string[],
  opened: OpenedPaths,
  { exclusions }: LoadedSettings,
): Promise<CheckedFile[]> {
  const texts = await readManifestPaths(paths, (folder) => createPassOver(folder, exclusions));
  if (texts.length === 0) throw new Error(`There is no YAML or JSON file in ${paths.join(', ')}.`);
  if (texts.reduce((length, { text }) => length + text.length, 0) > MUCH_TEXT) await optimizeSooner();
  const patches = await findPatches(opened);
  return texts.map(({ name, text, path, found = false }) => ({
    name: path === undefined ? name : displayName(opened, path),
    shown: name,
    parsed: parseFile(text),
    found,
    isPatch: patches.has(path ?? ''),
  }));
}

/** With less, the run ends before V8 optimizes anything. */
const MUCH_TEXT = 200_000;

/** V8 inlines so much by default that its optimized code arrives late in a run of a few seconds. */
async function optimizeSooner(): Promise<void> {
  (await import('node:v8')).setFlagsFromString('--max-inlined-bytecode-size-cumulative=200');
}

type Surroundings = { readonly opened: OpenedPaths; readonly settings: Settings } & Knowledge;

/** Builds every target, as many at once as there are cores. */
export async function buildTargets(
  files: readonly CheckedFile[],
  { opened, settings, packs, rules }: Surroundings,
): Promise<Repository> {
  const repository = createRepository({
    validator: createValidator({ packs, rules }),
    builder: async (recipe) => (await import('../builds/build-target.ts')).buildTarget({ opened, packs }, recipe, []),
    settings,
    base: opened.base.replaceAll(sep, '/'),
  });
  repository.update(files);
  // Without this, a signal would leave the builds' copies behind.
  const stop = (signal: NodeJS.Signals): never => process.exit(signal === 'SIGINT' ? 130 : 143);
  process.on('SIGINT', stop).on('SIGTERM', stop);
  await Promise.all(
    Array.from({ length: availableParallelism() }, async () => {
      while ((await repository.buildNext()) !== undefined);
    }),
  );
  process.off('SIGINT', stop).off('SIGTERM', stop);
  return repository;
}

export async function checkFiles(
  files: readonly CheckedFile[],
  surroundings: Surroundings,
  options: ValidateOptions,
): Promise<DocumentReport[]> {
  const repository = await buildTargets(files, surroundings);
  const shown = new Map(files.map((file) => [file.name, file.shown]));
  const { documents } = await repository.check(options);
  return documents.map((report) => ({ ...report, file: shown.get(report.file) ?? report.file }));
}
