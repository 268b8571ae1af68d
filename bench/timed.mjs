import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { median } from './figures.mjs';
import { times } from './workloads.mjs';

export const command = fileURLToPath(new URL('../dist/formwork.js', import.meta.url));
const REPORT_PEAK = 'data:text/javascript,process.on("exit",()=>console.error(process.resourceUsage().maxRSS))';

export function timed(program, args) {
  const start = performance.now();
  const { status, stdout, stderr } = spawnSync(program, args, { encoding: 'utf8', maxBuffer: 2 ** 28 });
  if (status !== 0) throw new Error(`${program} refused the documents: ${stderr}${stdout.slice(0, 1000)}`);
  return { seconds: (performance.now() - start) / 1000, stderr };
}

/** The median time of the whole process, and the most memory that it took. */
export function timeValidate(args, rounds) {
  const runs = times(rounds, () => timed(process.execPath, ['--import', REPORT_PEAK, command, 'validate', ...args]));
  const peakMb = Math.round(Math.max(...runs.map((run) => Number.parseInt(run.stderr, 10))) / 1000);
  return { seconds: median(runs.map((run) => run.seconds)), peakMb };
}
