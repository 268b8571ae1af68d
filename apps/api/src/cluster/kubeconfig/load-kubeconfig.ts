import { readFileSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, dirname, join, resolve } from 'node:path';
import {
  decodeText,
  isMap,
  listAt,
  mapAt,
  parseValue,
  positionAt,
  stringAt,
  type ValueMap,
  valueAt,
} from '@formwork/document';
import { ApiError, systemCodeOf } from '../../api-error.ts';

/** A cluster, user or context, with the folder that its relative paths start from. */
export interface Entry {
  readonly fields: ValueMap;
  readonly folder: string;
}

export interface Kubeconfig {
  currentContext: string | undefined;
  readonly cluster: Map<string, Entry>;
  readonly user: Map<string, Entry>;
  readonly context: Map<string, Entry>;
}

export interface KubeconfigFile {
  readonly path: string;
  readonly required: boolean;
}

/** As kubectl: the flag alone, or else the `KUBECONFIG` list, or else `~/.kube/config`. */
export function kubeconfigFiles(flag: string | undefined, env: NodeJS.ProcessEnv): KubeconfigFile[] {
  if (flag) return [{ path: resolve(flag), required: true }];
  const paths = env.KUBECONFIG ? env.KUBECONFIG.split(delimiter).filter(Boolean) : [join(homedir(), '.kube', 'config')];
  return paths.map((path) => ({ path: resolve(path), required: false }));
}

/** Changes whenever one of the files does. A pipe can be read only once, so it never counts as changed. */
export function fingerprint(files: readonly KubeconfigFile[]): string {
  const stamps = files.map(({ path }) => {
    try {
      const stats = statSync(path);
      return stats.isFile() ? `${stats.ino}:${stats.size}:${stats.ctimeMs}` : '';
    } catch {
      return '';
    }
  });
  return stamps.join();
}

/** The first file to set the current context, or to use a name, wins. */
export function loadKubeconfig(files: readonly KubeconfigFile[]): Kubeconfig {
  const merged: Kubeconfig = { currentContext: undefined, cluster: new Map(), user: new Map(), context: new Map() };
  for (const file of files) {
    const config = readConfig(file);
    merged.currentContext ??= nameAt(config, 'current-context');
    for (const section of ['cluster', 'user', 'context'] as const) {
      for (const item of listAt(config, [`${section}s`]).filter(isMap)) {
        const name = nameAt(item, 'name');
        if (name === undefined || merged[section].has(name)) continue;
        merged[section].set(name, { fields: mapAt(item, [section]), folder: dirname(file.path) });
      }
    }
  }
  return merged;
}

/** An empty string means unset throughout a kubeconfig. */
export function nameAt(fields: ValueMap | undefined, key: string): string | undefined {
  return stringAt(fields, [key]) || undefined;
}

/** The content of `<key>-data`, or else of the file that `<key>` names. */
export function inlineOrFile({ fields, folder }: Entry, key: string): Buffer | undefined {
  const inline = nameAt(fields, `${key}-data`);
  if (inline) return Buffer.from(inline, 'base64');
  const file = nameAt(fields, key);
  if (!file) return undefined;
  const path = resolve(folder, file);
  try {
    return readFileSync(path);
  } catch (error) {
    throw new ApiError('credentials-failed', `Cannot read the kubeconfig's ${key}, ${path} (${systemCodeOf(error)}).`);
  }
}

function readConfig({ path, required }: KubeconfigFile): ValueMap {
  const unusable = (why: string): ApiError => new ApiError('no-cluster', `The kubeconfig ${path} ${why}`);
  let bytes: Buffer;
  try {
    bytes = readFileSync(path);
  } catch (error) {
    const code = systemCodeOf(error);
    if (code === 'ENOENT' && !required) return {};
    throw unusable(code === 'ENOENT' ? 'does not exist.' : `cannot be read (${code}).`);
  }
  const text = decodeText(bytes);
  const read = parseValue(text, { lenient: true });
  if (!read.ok) {
    const { line } = positionAt({ text, documents: [] }, read.problem.range.start);
    throw unusable(`is not valid at line ${line}: ${read.problem.message}`);
  }
  const value = read.value ?? {};
  if (!isMap(value) || (valueAt(value, ['kind']) ?? 'Config') !== 'Config')
    throw unusable('is some other kind of file.');
  const malformed = ['clusters', 'users', 'contexts'].find((key) => !Array.isArray(valueAt(value, [key]) ?? []));
  if (malformed) throw unusable(`is not valid: "${malformed}" must be a list.`);
  return value;
}
