import { readdir, readFile, realpath, stat } from 'node:fs/promises';
import { dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { decodeText } from '@formwork/document';
import type { KindKey, SchemaComment } from '@formwork/schemas';
import pMap from 'p-map';
import { ApiError, messageOf, systemCodeOf } from '../api-error.ts';
import { SCHEMA_LIMITS } from './download.ts';

/** As a download: what `read` makes of a file's text, or undefined where there is no file. */
export async function readLocal<T>(path: string, read: (text: string) => T): Promise<T | undefined> {
  try {
    const stats = await stat(path);
    if (!stats.isFile()) return undefined;
    if (stats.size > SCHEMA_LIMITS.mebibytes * 2 ** 20)
      throw new Error(`it is larger than ${SCHEMA_LIMITS.mebibytes} MiB`);
    return read(decodeText(await readFile(path)));
  } catch (error) {
    const code = systemCodeOf(error);
    if (code === 'ENOENT' || code === 'ENOTDIR') return undefined;
    throw new ApiError('disk-error', `Cannot use ${path}: ${code ?? messageOf(error)}.`);
  }
}

/** The real path that a comment names. Throws unless it is in an opened folder, or in the folder of an opened file. */
export async function resolveComment({ address, file }: SchemaComment, opened: readonly string[]): Promise<string> {
  const real = await realpath(resolve(dirname(file), address.replace(/^file:\/\//, ''))).catch(() => undefined);
  for (const path of opened.filter((each) => each !== '-')) {
    const root = await realpath(path).catch(() => undefined);
    const route = real && root && relative((await stat(root)).isDirectory() ? root : dirname(root), real);
    if (real && route && !isAbsolute(route) && route.split(sep)[0] !== '..') return real;
  }
  throw new ApiError('outside-paths', `${file} names the schema ${address}, which is not in the opened folders.`);
}

/** The kinds of a catalog folder that has no index. File names are in lower case, so a kind's own text must spell it. */
export async function scanFolder(root: string): Promise<KindKey[]> {
  const groups = (await readdir(root, { withFileTypes: true })).filter((entry) => entry.isDirectory());
  const files = await pMap(groups, async ({ name: group }) =>
    (await readdir(join(root, group))).map((name) => ({ group, name })),
  );
  const kinds = await pMap(
    files.flat(),
    async ({ group, name }) => {
      const [, lower, version] = /^([a-z\d-]+)_([a-z\d]+)\.json$/.exec(name) ?? [];
      if (!lower || !version) return [];
      const spelling = (text: string): string | undefined =>
        text.match(new RegExp(`\\b${lower}(?=\\b|Spec)`, 'gi'))?.find((word) => /^[A-Z]/.test(word));
      const path = join(root, group, name);
      const kind =
        (await readLocal(fieldsFileOf(path), (text) => readFieldsFile(text)?.kind)) ??
        (await readLocal(path, spelling));
      return kind ? [{ group: group === 'core' ? '' : group, version, kind }] : [];
    },
    { concurrency: 8 },
  );
  return kinds.flat();
}

/** The ecosystem catalog keeps a kind's spelling and scope in a file beside its schema. */
export function fieldsFileOf(address: string): string {
  return address.replace(/\.json$/, '.fields.txt');
}

export function readFieldsFile(text: string): { kind: string; namespaced: boolean } | undefined {
  const [, kind, rest = ''] = /^kind <string>.* enum=([\w-]+)(.*)/m.exec(text) ?? [];
  return kind ? { kind, namespaced: !rest.includes('cluster-scoped') } : undefined;
}
