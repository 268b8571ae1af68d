// npm run bench -- CRD_FOLDER [page] [scale] [command] [repository] [folder] [limits] [load] [--rounds N]. docs/performance.md has the method.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { provideChromium } from '../scripts/lib/provide-chromium.mjs';
import { provideKubernetes } from '../scripts/lib/provide-kubernetes.mjs';
import { providePrograms } from '../scripts/lib/provide-programs.mjs';
import { fail } from '../scripts/lib/run.mjs';
import { measureFolder } from './page/folder.mjs';
import { comparePages, launchBrowser, measureScale } from './page/measure.mjs';
import { readCrds } from './read-crds.mjs';
import { timeRefusals } from './refusals.mjs';
import { compareCommand } from './validate-command.mjs';
import { compareWithKustomize } from './validate-repository.mjs';

const KINDS = ['Certificate', 'ClusterIssuer', 'Stack', 'Prometheus'];

const inBrowser = (measure) => async (settings) => {
  const lacking = await provideChromium();
  if (lacking) fail(lacking);
  const browser = await launchBrowser();
  await measure({ ...settings, browser }).finally(() => browser.close());
};

const parts = {
  page: inBrowser(comparePages),
  scale: inBrowser(measureScale),
  async command(settings) {
    const lacking = await provideKubernetes();
    if (lacking) fail(lacking);
    await compareCommand(settings);
  },
  repository(settings) {
    const lacking = providePrograms();
    if (lacking) fail(lacking);
    compareWithKustomize(settings);
  },
  async folder(settings) {
    const lacking = providePrograms();
    if (lacking) fail(lacking);
    await inBrowser(measureFolder)(settings);
  },
  limits: timeRefusals,
  load() {
    console.log('\nPOST /api/v1/validate, 50 clients for 30 s');
    const { status } = spawnSync(process.execPath, [fileURLToPath(new URL('validate-load.mjs', import.meta.url))], {
      stdio: 'inherit',
    });
    if (status !== 0) process.exitCode = 1;
  },
};

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { rounds: { type: 'string', default: '3' } },
});
const [crdFolder, ...named] = positionals;
if (!crdFolder || named.some((name) => !Object.hasOwn(parts, name))) {
  fail(
    `Usage: npm run bench -- CRD_FOLDER [${Object.keys(parts).join('] [')}] [--rounds N]\nThe folder must hold the CRDs of ${KINDS.join(', ')}.`,
  );
}

const scratch = mkdtempSync(join(tmpdir(), 'formwork-bench-'));
process.on('exit', () => rmSync(scratch, { recursive: true }));
const settings = { crds: readCrds(crdFolder, KINDS), crdFolder, rounds: Number(values.rounds), scratch };
console.log(`${cpus().length} cores (${cpus()[0].model}), Node ${process.version}`);
for (const name of named.length > 0 ? named : Object.keys(parts)) await parts[name](settings);
