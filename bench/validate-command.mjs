import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { dump } from 'js-yaml';
import { findProgram } from '../scripts/lib/run.mjs';
import { median, printTable, round, verdict } from './figures.mjs';
import { loadSource } from './load-source.mjs';
import { command, timed, timeValidate } from './timed.mjs';
import { certificate, issuer, stack, times } from './workloads.mjs';

const MOST_MB = 500;

/** Of each ten objects, eight are Certificates, one a ClusterIssuer with two solvers and one a Stack. */
function mixed(number) {
  const object = [issuer(2).objects[0], stack().objects[0]][number % 10] ?? certificate(number);
  return { ...object, metadata: { ...object.metadata, name: `object-${number}` } };
}

export async function compareCommand({ crds, crdFolder, rounds, scratch }) {
  const write = (name, objects) => {
    writeFileSync(join(scratch, name), objects.map((object) => dump(object, { noRefs: true })).join('---\n'));
    return join(scratch, name);
  };
  const bundle = write('mixed.yaml', times(1000, mixed));
  const schemas = join(scratch, 'schemas');
  const rows = {};
  function compare(name, args, peerSeconds, most, runs = rounds) {
    const { seconds, peakMb } = timeValidate(args, runs);
    rows[name] = {
      formwork: Number(seconds.toFixed(3)),
      peer: Number(peerSeconds.toFixed(3)),
      ratio: Number((seconds / peerSeconds).toFixed(2)),
      'at most': round(most),
      'peak MB': peakMb,
      target: verdict(seconds <= most * peerSeconds && peakMb < MOST_MB),
    };
  }
  const timePeer = (program, args, runs = rounds) => median(times(runs, () => timed(program, args).seconds));

  const kubectl = await withServer([crds.Certificate, crds.ClusterIssuer, crds.Stack], (kubeconfig) => {
    timed(process.execPath, [command, 'schemas', 'pull', '--kubeconfig', kubeconfig, schemas]);
    const flags = ['--kubeconfig', kubeconfig, '--cache-dir', join(scratch, 'kubectl-cache')];
    const dryRun = ['apply', '--server-side', '--dry-run=server', '-f', bundle];
    return timePeer(join(process.env.KUBEBUILDER_ASSETS, 'kubectl'), [...flags, ...dryRun]);
  });
  compare('1,000 documents; kubectl', [bundle], kubectl, 1 / 5);
  compare('1,000 documents with --crds; kubectl', ['--crds', crdFolder, bundle], kubectl, 1 / 5);

  const node = timePeer(process.execPath, [write('empty.js', [])], 5 * rounds);
  compare('One Certificate; an empty Node process', [write('one.yaml', [certificate(0)])], node, 2, 5 * rounds);

  const kubeconform = findProgram('kubeconform');
  if (kubeconform) {
    const many = write('certificates.yaml', times(10_000, certificate));
    const location = join(schemas, '{{.Group}}/{{.ResourceKind}}_{{.ResourceAPIVersion}}.json');
    const seconds = timePeer(kubeconform, ['-strict', '-schema-location', location, many]);
    compare('10,000 Certificates; kubeconform', [many], seconds, 2);
  }
  printTable('formwork validate beside a peer, whole process, in seconds', rows);
  if (!kubeconform) console.log('Not measured: kubeconform, which is not on PATH.');
}

async function withServer(crds, use) {
  const { startSandbox } = await loadSource('apps/api/src/sandbox/start-sandbox.ts');
  const sandbox = await startSandbox({
    crds: crds.map((crd) => ({ ...crd, spec: { ...crd.spec, conversion: null } })),
  });
  try {
    return use(sandbox.kubeconfig);
  } finally {
    await sandbox.stop();
  }
}
