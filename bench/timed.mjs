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

/** The median time of the whole process, and the most memory that it takes, in a run of its own as asking slows the start. */
export function timeValidate(args, rounds) {
  const run = (...flags) => timed(process.execPath, [...flags, command, 'validate', ...args]);
  const peakMb = Math.round(Number.parseInt(run('--import', REPORT_PEAK).stderr, 10) / 1000);
  return { seconds: median(times(rounds, () => run().seconds)), peakMb };
}
