import { homedir } from 'node:os';
import { join } from 'node:path';
import { findProgram, run, say } from './run.mjs';

/** `formwork --sandbox` looks here too. */
export const cacheFolder = join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'formwork');

export function installWithMicromamba(name, packages) {
  if (!findProgram('micromamba')) return;
  const prefix = join(cacheFolder, name);
  say(`Installing ${packages.join(', ')} into ${prefix}...`);
  run('micromamba', ['create', '--yes', '--quiet', '--prefix', prefix, '--channel', 'conda-forge', ...packages]);
}

export function installWithApt(packages) {
  if (process.getuid?.() !== 0 || !findProgram('apt-get')) return;
  say(`Installing ${packages.join(', ')} with apt...`);
  const options = { env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' }, stdio: ['ignore', 'ignore', 2] };
  run('apt-get', ['update', '-qq'], options);
  run('apt-get', ['install', '-y', '-qq', '--no-install-recommends', ...packages], options);
}
