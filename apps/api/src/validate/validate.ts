import { parseFile } from '@formwork/document';
import { packs } from '@formwork/packs';
import { rules } from '@formwork/packs/rules';
import { listRules } from '@formwork/schemas/list-rules';
import { createValidator } from '@formwork/schemas/validation';
import { openSources } from '../schemas/open-sources.ts';
import type { ValidateFlags } from './command.ts';
import { toJsonReport } from './json-report.ts';
import { readManifestPaths } from './read-paths.ts';
import { toSarifReport } from './sarif-report.ts';
import { toTextReport } from './text-report.ts';

/** Prints the report and gives the exit code. Throws when it cannot run. */
export async function validate(paths: readonly string[], flags: ValidateFlags): Promise<0 | 1> {
  const texts = await readManifestPaths(paths);
  if (texts.length === 0) throw new Error(`There is no YAML or JSON file in ${paths.join(', ')}.`);
  const files = texts.map(({ name, text }) => ({ name, parsed: parseFile(text) }));
  const reports = await createValidator({ packs, rules }).validate(files, {
    sources: await openSources({ ...flags, paths }, files),
  });

  if (flags.output === 'text') {
    const colour = process.stdout.isTTY && process.stdout.hasColors();
    print(toTextReport(reports, new Map(files.map(({ name, parsed }) => [name, parsed])), packs, colour));
  } else {
    const report = flags.output === 'json' ? toJsonReport(reports) : toSarifReport(reports, listRules(packs, rules));
    print(`${JSON.stringify(report, null, 2)}\n`);
  }
  const failing = flags.strict ? ['error', 'warning'] : ['error'];
  return reports.some(({ findings }) => findings.some(({ severity }) => failing.includes(severity))) ? 1 : 0;
}

/** The process is left to end by itself, so that a slow pipe gets everything. A reader that leaves early is no fault. */
function print(text: string): void {
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code === 'EPIPE') return;
    console.error(`formwork: Cannot write the report (${error.code}).`);
    process.exitCode = 2;
  });
  process.stdout.write(text);
}
