import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fail, root, run, say } from './run.mjs';

/** Later releases do not run on Node 20. */
const PNPM = 'pnpm@10.34.9';

/** Settings of an outer `npm pack` or `npm install -g` that must not steer this install. Registry settings do. */
const OUTER_SETTINGS =
  /^npm_config_(global|(global_|local_)?prefix|location|dry_run|json|omit|production|force|call|package)$/i;

/** Installs the dependencies, unless they match the lockfile already, which needs no network. */
export function ensureInstalled() {
  const [major, minor] = process.versions.node.split('.').map(Number);
  if (major < 20 || (major === 20 && minor < 19))
    fail(`Formwork needs Node 20.19 or later; this is ${process.version}.`);
  if (isInstalled()) return;
  say('Installing dependencies...');
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !OUTER_SETTINGS.test(name)));
  // Without scripts, the install does not call `prepare`, which calls this.
  const flags = ['--frozen-lockfile', '--ignore-scripts', '--prod=false', '--reporter=append-only', '--loglevel=warn'];
  const settings = ['--config.confirm-modules-purge=false', '--config.update-notifier=false'];
  if (!run('npx', ['--yes', PNPM, 'install', ...flags, ...settings], { env })) {
    fail('The dependencies could not be installed, for the reason above.');
  }
}

/** pnpm keeps a copy of the lockfile that it last installed. */
function isInstalled() {
  const installed = join(root, 'node_modules/.pnpm/lock.yaml');
  const read = (path) => readFileSync(path, 'utf8').replaceAll('\r', '');
  return existsSync(installed) && read(installed) === read(join(root, 'pnpm-lock.yaml'));
}
