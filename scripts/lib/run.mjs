import { spawnSync } from 'node:child_process';
import { accessSync, constants, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('../..', import.meta.url));

/** Progress goes to standard error, so that standard output stays the product's, or `npm pack`'s. */
export function say(message) {
  console.error(message);
}

/** Runs a program from the project's root, and says whether it succeeded. */
export function run(command, args, options = {}) {
  // On Windows npm and npx are batch files, which only a shell can start.
  const shell = process.platform === 'win32' && ['npm', 'npx'].includes(command);
  return spawnSync(command, args, { cwd: root, stdio: ['ignore', 2, 2], shell, ...options }).status === 0;
}

/** The script behind a development dependency's command. */
export function toolPath(dependency, command = dependency) {
  const folder = join(root, 'node_modules', dependency);
  const { bin } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  return join(folder, bin[command] ?? bin);
}

export function fail(message) {
  say(message);
  process.exit(1);
}

export const pathFolders = (process.env.PATH ?? '').split(delimiter);

/** The full path of a program in the first of the folders that has it. */
export function findProgram(name, folders = pathFolders) {
  return folders.flatMap((folder) => (folder ? join(folder, name) : [])).find(isExecutable);
}

export function isExecutable(path) {
  try {
    accessSync(path, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}
