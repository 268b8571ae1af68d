import { existsSync } from 'node:fs';
import { realpath } from 'node:fs/promises';
import { dirname, join, posix } from 'node:path';
import { parseFile } from '@formwork/document';
import type { Settings } from '@formwork/repository/check';
import { ENGINE_CODES, type Pack, type Rule } from '@formwork/schemas';
import { listRules } from '@formwork/schemas/list-rules';
import { type Exclusions, foldersToGitRoot } from '../files/pass-over.ts';
import { printable } from '../terminal.ts';
import { readManifestPaths } from '../validate/read-paths.ts';

const SETTINGS_FILE = '.formwork.yaml';

export interface Knowledge {
  readonly packs: readonly Pack[];
  readonly rules: readonly Rule[];
}

export interface LoadedSettings {
  readonly settings: Settings;
  /** The folder that the settings' paths are relative to. */
  readonly folder: string;
  readonly exclusions?: Exclusions;
}

/** From the file of `--config`, or else the nearest at or above the opened folder. Throws with each mistake in it. */
export async function loadSettings(
  config: string | undefined,
  base: string,
  loadKnowledge: () => Promise<Knowledge>,
): Promise<LoadedSettings> {
  const path =
    config ?? (base ? foldersToGitRoot(base) : []).map((folder) => join(folder, SETTINGS_FILE)).find(existsSync);
  if (path === undefined) return { settings: {}, folder: base };
  const [file, other] = await readManifestPaths([path]);
  if (!file || other || file.found) throw new Error(`${printable(path)} is a folder. --config takes a file.`);
  const [{ readSettings }, { packs, rules }] = await Promise.all([
    import('@formwork/repository/check'),
    loadKnowledge(),
  ]);
  const codes = [...Object.keys(ENGINE_CODES), ...listRules(packs, rules).map(({ id }) => id)];
  const { settings, findings } = readSettings(parseFile(file.text), codes);
  const mistakes = findings.map(({ line, column, message }) => printable(`${path}:${line}:${column}: ${message}`));
  if (mistakes.length > 0) throw new Error(mistakes.join('\n'));
  const folder = await realpath(dirname(path));
  // Templates are not yet filled in.
  const templates = settings.templates === undefined ? [] : [`/${posix.normalize(settings.templates)}`];
  return { settings, folder, exclusions: { folder, patterns: [...(settings.exclude ?? []), ...templates] } };
}
