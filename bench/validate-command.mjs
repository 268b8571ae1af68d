import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { dump } from 'js-yaml';
import { median, printTable, round, verdict } from './figures.mjs';
import { loadSource } from './load-source.mjs';
import { certificate, issuer, stack, times } from './workloads.mjs';

const command = fileURLToPath(new URL('../dist/formwork.js', import.meta.url));
const REPORT_PEAK = 'data:text/javascript,process.on("exit",()=>console.error(process.resourceUsage().maxRSS))';

function timed(program, args) {
  const start = performance.now();
  const { status, stdout, stderr } = spawnSync(program, args, { encoding: 'utf8', maxBuffer: 2 ** 28 });
  if (status !== 0) throw new Error(`${program} refused the documents: ${stderr}${stdout.slice(0, 1000)}`);
  return { seconds: (performance.now() - start) / 1000, stderr };
}

/** Of each ten documents, eight are Certificates, one a ClusterIssuer with two solvers and one a Stack. */
function document(number) {
  const object = [issuer(2).objects[0], stack().objects[0]][number % 10] ?? certificate(number);
  return dump({ ...object, metadata: { ...object.metadata, name: `object-${number}` } }, { noRefs: true });
}

export async function compareWithKubectl({ crds, crdFolder, rounds, scratch }) {
  const file = join(scratch, 'documents.yaml');
  writeFileSync(file, times(1000, document).join('---\n'));
  const { startSandbox } = await loadSource('apps/api/src/sandbox/start-sandbox.ts');
  const installed = [crds.Certificate, crds.ClusterIssuer, crds.Stack];
  const sandbox = await startSandbox({
    crds: installed.map((crd) => ({ ...crd, spec: { ...crd.spec, conversion: null } })),
  });
  const flags = ['--kubeconfig', sandbox.kubeconfig, '--cache-dir', join(scratch, 'kubectl-cache')];
  const dryRun = () =>
    timed(join(process.env.KUBEBUILDER_ASSETS, 'kubectl'), [
      ...flags,
      'apply',
      '--server-side',
      '--dry-run=server',
      '-f',
      file,
    ]);
  let kubectl;
  try {
    kubectl = median(times(rounds, () => dryRun().seconds));
  } finally {
    await sandbox.stop();
  }
  const rows = { 'kubectl apply --server-side --dry-run=server': { seconds: round(kubectl) } };
  for (const [name, args] of Object.entries({
    'formwork validate': [],
    'formwork validate --crds FOLDER': ['--crds', crdFolder],
  })) {
    const runs = times(rounds, () =>
      timed(process.execPath, ['--import', REPORT_PEAK, command, 'validate', ...args, file]),
    );
    const seconds = median(runs.map((run) => run.seconds));
    const peakMb = Math.round(Math.max(...runs.map((run) => Number.parseInt(run.stderr, 10))) / 1000);
    rows[name] = {
      seconds: Number(seconds.toFixed(2)),
      'times as fast': round(kubectl / seconds),
      'peak MB': peakMb,
      target: verdict(kubectl / seconds >= 3 && peakMb < 500),
    };
  }
  printTable('1,000 documents, whole process', rows);
}
