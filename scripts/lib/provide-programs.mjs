import { delimiter, join } from 'node:path';
import { cacheFolder, installWithApt, installWithMicromamba } from './package-managers.mjs';
import { findProgram, pathFolders } from './run.mjs';

/** The outside programs that builds and exported code are tested against, with the conda-forge package of each. */
const CONDA_PACKAGES = {
  kustomize: 'kustomize=5.8.1',
  helm: 'kubernetes-helm=4.2.0',
  flux: 'flux',
  tofu: 'opentofu',
  go: 'go-nocgo',
};
/** conda-forge's package of Jsonnet has no command. */
const APT_PACKAGES = { jsonnet: 'jsonnet' };

const programsFolder = join(cacheFolder, 'programs', 'bin');

/** Finds or gets the programs, and puts them on PATH. Gives the reason where it cannot. */
export function providePrograms() {
  const folders = [programsFolder, ...pathFolders];
  const missing = (packages) => Object.keys(packages).filter((name) => !findProgram(name, folders));
  if (missing(CONDA_PACKAGES).length > 0) installWithMicromamba('programs', Object.values(CONDA_PACKAGES));
  if (missing(APT_PACKAGES).length > 0) installWithApt(Object.values(APT_PACKAGES));
  const lacking = missing({ ...CONDA_PACKAGES, ...APT_PACKAGES });
  if (lacking.length > 0) return `${lacking.join(', ')} could not be found or installed; put them on PATH`;
  process.env.PATH = folders.join(delimiter);
}
