import { accessSync, constants } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join, resolve } from 'node:path';

export interface Binaries {
  readonly etcd: string;
  readonly apiServer: string;
}

/** Throws an error that says how to get whichever is missing. */
export function findBinaries(env: NodeJS.ProcessEnv = process.env): Binaries {
  const cache = join(env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'formwork', 'kubernetes');
  const folders = [env.KUBEBUILDER_ASSETS, ...(env.PATH ?? '').split(delimiter), join(cache, 'bin')];
  const find = (name: string): string | undefined =>
    folders.flatMap((folder) => (folder ? resolve(folder, name) : [])).find(isExecutable);
  const etcd = find('etcd');
  const apiServer = find('kube-apiserver');
  if (etcd && apiServer) return { etcd, apiServer };
  const missing = [etcd ? [] : 'etcd', apiServer ? [] : 'kube-apiserver'].flat().join(' and ');
  throw new Error(
    [
      `The sandbox needs ${missing}, and looked in KUBEBUILDER_ASSETS, PATH and ${join(cache, 'bin')}. Run one of:`,
      `  micromamba create -y -p "${cache}" -c conda-forge kubernetes-server etcd`,
      '  export KUBEBUILDER_ASSETS="$(setup-envtest use -p path)"',
    ].join('\n'),
  );
}

function isExecutable(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}
