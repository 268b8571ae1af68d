import { mkdirSync, rmSync, symlinkSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { cacheFolder, installWithMicromamba } from './package-managers.mjs';
import { findProgram, pathFolders, root, run, say } from './run.mjs';

const PROGRAMS = ['kube-apiserver', 'etcd', 'kubectl'];
/** The envtest release lacks these, so only the tests that compare with them need them. */
const CONTROLLERS = ['kube-scheduler', 'kube-controller-manager'];
const CONDA_VERSION = '1.34.3';
const ENVTEST = 'envtest-v1.34.1';

const cache = join(cacheFolder, 'kubernetes');

/** Finds or gets the API server, etcd and kubectl, and exports KUBEBUILDER_ASSETS. Gives the reason where it cannot. */
export async function provideKubernetes() {
  const folders = [process.env.KUBEBUILDER_ASSETS, join(cache, 'bin'), ...pathFolders];
  const missing = () => PROGRAMS.filter((name) => !findProgram(name, folders));
  for (const install of [installCondaBuild, downloadEnvtest]) {
    if (missing().length > 0) await install();
  }
  if (missing().length > 0) {
    return `${missing().join(', ')} could not be found or installed; put them on PATH, or set KUBEBUILDER_ASSETS`;
  }
  process.env.KUBEBUILDER_ASSETS = gather(
    [...PROGRAMS, ...CONTROLLERS].flatMap((name) => findProgram(name, folders) ?? []),
  );
}

/** One folder that holds all the programs. */
function gather(paths) {
  if (new Set(paths.map((path) => dirname(path))).size === 1) return dirname(paths[0]);
  const links = join(root, '.cache', 'kubernetes');
  rmSync(links, { recursive: true, force: true });
  mkdirSync(links, { recursive: true });
  for (const path of paths) symlinkSync(path, join(links, basename(path)));
  return links;
}

function installCondaBuild() {
  const packages = [`kubernetes-server=${CONDA_VERSION}`, `kubernetes-client=${CONDA_VERSION}`, 'etcd'];
  installWithMicromamba('kubernetes', packages);
}

/** The build that controller-tools publishes for testing controllers. */
async function downloadEnvtest() {
  const platform = `${process.platform}-${process.arch === 'x64' ? 'amd64' : process.arch}`;
  const url = `https://github.com/kubernetes-sigs/controller-tools/releases/download/${ENVTEST}/${ENVTEST}-${platform}.tar.gz`;
  say(`Downloading ${url}...`);
  try {
    const response = await fetch(url, { signal: AbortSignal.timeout(300_000) });
    if (!response.ok) throw new Error(`HTTP ${response.status}`);
    const input = Buffer.from(await response.arrayBuffer());
    mkdirSync(join(cache, 'bin'), { recursive: true });
    run('tar', ['-xzf', '-', '--strip-components=2', '-C', join(cache, 'bin')], { input, stdio: ['pipe', 2, 2] });
  } catch (error) {
    say(`The download failed: ${error.message}`);
  }
}
