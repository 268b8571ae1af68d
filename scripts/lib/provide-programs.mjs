import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { cacheFolder, installWithApt, installWithMicromamba } from './package-managers.mjs';
import { findProgram, pathFolders, run, say } from './run.mjs';

/** The outside programs that builds and exported code are tested against, with the conda-forge package of each. */
const CONDA_PACKAGES = {
  kustomize: 'kustomize=5.8.1',
  helm: 'kubernetes-helm=4.2.0',
  flux: 'flux',
  tofu: 'opentofu',
  go: 'go-nocgo',
  // It brings Python.
  black: 'black',
};
/** conda-forge's package of Jsonnet has no command. */
const APT_PACKAGES = { jsonnet: 'jsonnet' };

/** At 119 MB they are kept out of the project's own install. */
const PULUMI_PACKAGES = ['@pulumi/pulumi@3.248', '@pulumi/kubernetes@4.34'];

const pulumiFolder = join(cacheFolder, 'pulumi');
const programsFolder = join(cacheFolder, 'programs', 'bin');

/** Finds or gets the programs, and puts them on PATH. Gives the reason where it cannot. */
export function providePrograms() {
  const folders = [programsFolder, ...pathFolders];
  const missing = (packages) => Object.keys(packages).filter((name) => !findProgram(name, folders));
  if (missing(CONDA_PACKAGES).length > 0) installWithMicromamba('programs', Object.values(CONDA_PACKAGES));
  if (missing(APT_PACKAGES).length > 0) installWithApt(Object.values(APT_PACKAGES));
  const lacking = missing({ ...CONDA_PACKAGES, ...APT_PACKAGES });
  if (lacking.length > 0) return `${lacking.join(', ')} could not be found or installed; put them on PATH`;
  if (!hasPulumi() && !installPulumi()) return "Pulumi's npm packages could not be installed";
  process.env.PATH = folders.join(delimiter);
  process.env.FORMWORK_PULUMI = pulumiFolder;
}

function hasPulumi() {
  return existsSync(join(pulumiFolder, 'package-lock.json'));
}

function installPulumi() {
  say(`Installing ${PULUMI_PACKAGES.join(', ')} into ${pulumiFolder}...`);
  return run('npm', ['install', '--prefix', pulumiFolder, '--ignore-scripts', '--no-audit', ...PULUMI_PACKAGES]);
}
