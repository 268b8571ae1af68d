// Runs a command with kustomize, Helm and the other outside programs on its PATH.
import { providePrograms } from './lib/provide-programs.mjs';
import { fail, run } from './lib/run.mjs';

const lack = providePrograms();
if (lack) fail(`${lack}.`);
const [command, ...args] = process.argv.slice(2);
process.exitCode = run(command, args, { stdio: 'inherit' }) ? 0 : 1;
