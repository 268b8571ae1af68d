import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { dump } from 'js-yaml';
import { median, printTable, round, verdict } from './figures.mjs';
import { loadSource } from './load-source.mjs';
import { timed, timeValidate } from './timed.mjs';
import { certificate, issuer, stack, times } from './workloads.mjs';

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
    const { seconds, peakMb } = timeValidate([...args, file], rounds);
    rows[name] = {
      seconds: Number(seconds.toFixed(2)),
      'times as fast': round(kubectl / seconds),
      'peak MB': peakMb,
      target: verdict(kubectl / seconds >= 3 && peakMb < 500),
    };
  }
  printTable('1,000 documents, whole process', rows);
}
