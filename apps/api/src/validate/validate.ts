import { packs } from '@formwork/packs';
import { rules } from '@formwork/packs/rules';
import { listRules } from '@formwork/schemas/list-rules';
import { openSources } from '../schemas/open-sources.ts';
import { loadSettings } from '../settings/load-settings.ts';
import { withSettings } from '../settings/with-settings.ts';
import { print } from '../terminal.ts';
import { checkFiles, openDiskPaths, readCheckedFiles } from './check-paths.ts';
import type { ValidateFlags } from './command.ts';
import { toJsonReport } from './json-report.ts';
import { lookInCluster } from './look-in-cluster.ts';
import { maskSecretKeys } from './mask-secret-keys.ts';
import { toTextReport } from './text-report.ts';

/** Prints the report and gives the exit code. Throws when it cannot run. */
export async function validate(paths: readonly string[], given: ValidateFlags): Promise<0 | 1> {
  const opened = await openDiskPaths(paths);
  const config = await loadSettings(given.config, opened.base, async () => ({ packs, rules }));
  const flags = withSettings(given, config);
  const files = await readCheckedFiles(paths, opened, config);
  const shown = new Map(files.map((file) => [file.shown, file.parsed]));
  const sources = await openSources(
    { ...flags, paths },
    [...shown].map(([name, parsed]) => ({ name, parsed })),
    packs,
  );
  const cluster = sources.find(({ name }) => name === 'cluster');
  const kubernetesVersion = flags.kubernetesVersion ?? (await cluster?.kubernetesVersion?.());
  const settings = { ...config.settings, kubernetesVersion };
  const checked = await checkFiles(files, { opened, settings, packs, rules }, { sources, kubernetesVersion });
  const reports = cluster?.connection ? await lookInCluster(checked, cluster.connection) : checked;

  if (flags.output === 'text') {
    const colour = process.stdout.isTTY && process.stdout.hasColors();
    print(toTextReport(reports, shown, packs, colour));
  } else {
    const masked = maskSecretKeys(reports, (name) => shown.get(name), packs);
    const report =
      flags.output === 'json'
        ? toJsonReport(masked)
        : (await import('./sarif-report.ts')).toSarifReport(masked, listRules(packs, rules));
    print(`${JSON.stringify(report, null, 2)}\n`);
  }
  const failing = flags.strict ? ['error', 'warning'] : ['error'];
  return reports.some(({ findings }) => findings.some(({ severity }) => failing.includes(severity))) ? 1 : 0;
}
