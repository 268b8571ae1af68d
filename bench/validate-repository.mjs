import { join } from 'node:path';
import { median, printTable, round, verdict } from './figures.mjs';
import { writeRepository } from './repository-files.mjs';
import { timed, timeValidate } from './timed.mjs';
import { times } from './workloads.mjs';

export function compareWithKustomize({ rounds, scratch }) {
  const rows = {};
  for (const count of [100, 1000]) {
    const folder = join(scratch, `validate-${count}`);
    const targets = writeRepository(folder, count);
    const inTurn = () => targets.reduce((sum, target) => sum + timed('kustomize', ['build', target]).seconds, 0);
    const kustomize = median(times(rounds, inTurn));
    const { seconds, peakMb } = timeValidate(['--strict', folder], rounds);
    rows[`${count * 5} files, ${count} targets`] = {
      'kustomize build, in turn': round(kustomize),
      'formwork validate': round(seconds),
      ratio: Number((seconds / kustomize).toFixed(2)),
      'peak MB': peakMb,
      target: verdict(seconds <= 1.5 * kustomize),
    };
  }
  printTable('A repository, in seconds', rows);
}
