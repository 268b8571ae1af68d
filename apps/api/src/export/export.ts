import { type ExportSource, exportCode, sourceOfDocument, sourceOfObject } from '@formwork/codegen';
import { packs } from '@formwork/packs';
import { rules } from '@formwork/packs/rules';
import { readLayout, roleOf, whyNotApplied } from '@formwork/repository';
import type { Repository } from '@formwork/repository/check';
import { builtInDefinitions, createCatalog } from '@formwork/schemas';
import { loadSettings } from '../settings/load-settings.ts';
import { print, printable } from '../terminal.ts';
import { buildTargets, type CheckedFile, openDiskPaths, readCheckedFiles } from '../validate/check-paths.ts';
import type { ExportFlags } from './command.ts';

/** Prints the code, with its notes on standard error, and gives the exit code. Throws when it cannot run. */
export async function exportPaths(paths: readonly string[], { to, target }: ExportFlags): Promise<0 | 1> {
  const knowledge = { packs, rules };
  const opened = await openDiskPaths(paths);
  const config = await loadSettings(undefined, opened.base, async () => knowledge);
  const files = await readCheckedFiles(paths, opened, config);
  const sources =
    target === undefined
      ? writtenSources(files)
      : await builtSources(await buildTargets(files, { opened, settings: config.settings, ...knowledge }), target);

  const result = await exportCode(sources, to, packs);
  for (const message of 'refusal' in result ? [result.refusal] : result.notes)
    console.error(`formwork: ${printable(message)}`);
  if ('refusal' in result) return 1;
  print(result.code);
  return 0;
}

function writtenSources(files: readonly CheckedFile[]): ExportSource[] {
  const surroundings = { layout: readLayout(files), catalog: createCatalog(builtInDefinitions(packs)) };
  return files.flatMap((file) =>
    file.parsed.documents.map((_, index) =>
      sourceOfDocument(file.shown, file.parsed, index, whyNotApplied(roleOf(file, index, surroundings))),
    ),
  );
}

async function builtSources(repository: Repository, name: string): Promise<ExportSource[]> {
  const { targets } = await repository.check({});
  const target = targets.find((each) => each.name === name) ?? targets.find(({ folder }) => (folder || '.') === name);
  if (!target)
    throw new Error(`There is no target ${name}. There are: ${targets.map((each) => each.name).join(', ')}.`);
  const objects = await repository.objectsOf(target.id);
  if (!objects) throw new Error(`${target.name} was not built. ${target.reason ?? ''}`);
  return objects.map(({ value, role, unresolved }) => sourceOfObject(value, whyNotApplied(role, unresolved)));
}
