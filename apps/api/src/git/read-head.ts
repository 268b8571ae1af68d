import { execFile } from 'node:child_process';
import { tmpdir } from 'node:os';
import { promisify } from 'node:util';

const TIME_LIMIT_MS = 20_000;
const MOST_OUTPUT_BYTES = 256 * 1024 * 1024;

export interface Blob {
  readonly id: string;
  readonly isRegularFile: boolean;
}

export interface Head {
  readonly commit: string;
  /** By path from the folder. */
  readonly blobs: ReadonlyMap<string, Blob>;
}

/**
 * A repository's own configuration may be a stranger's. These three commands read only objects, never the index or the
 * working tree, so they write nothing and start no filter, hook, file monitor or diff program.
 */
async function git(
  folder: string,
  args: ['rev-parse' | 'ls-tree' | 'cat-file', ...string[]],
  input = '',
): Promise<Buffer> {
  const running = promisify(execFile)('git', ['--no-pager', '--no-replace-objects', '-C', folder, ...args], {
    // Windows looks for a program in the working folder first.
    cwd: tmpdir(),
    // A partial clone would fetch an object that it lacks, with the transport that its configuration names.
    env: { ...process.env, GIT_NO_LAZY_FETCH: '1', GIT_ALLOW_PROTOCOL: 'none', LC_ALL: 'C' },
    encoding: 'buffer',
    timeout: TIME_LIMIT_MS,
    maxBuffer: MOST_OUTPUT_BYTES,
  });
  // If git ends early, its exit status says why.
  running.child.stdin?.on('error', () => {}).end(input);
  return (await running).stdout;
}

export async function readHead(folder: string): Promise<Head> {
  const commit = String(await git(folder, ['rev-parse', '--verify', 'HEAD^{commit}'])).trim();
  const entries = String(await git(folder, ['ls-tree', '-r', '-z', commit])).matchAll(/(\d+) \w+ (\w+)\t([^\0]+)\0/g);
  const blobs = new Map<string, Blob>();
  for (const [, mode = '', id = '', name = ''] of entries)
    blobs.set(name, { id, isRegularFile: mode.startsWith('100') });
  return { commit, blobs };
}

/** By id. One that the repository lacks is left out. */
export async function readBlobs(folder: string, ids: readonly string[]): Promise<Map<string, Buffer>> {
  const blobs = new Map<string, Buffer>();
  if (ids.length === 0) return blobs;
  const output = await git(folder, ['cat-file', '--batch'], `${ids.join('\n')}\n`);
  for (let at = 0; at < output.length; ) {
    const start = output.indexOf('\n', at) + 1 || output.length;
    const [id = '', , size] = output.toString('latin1', at, start - 1).split(' ');
    if (size !== undefined) blobs.set(id, output.subarray(start, start + Number(size)));
    at = size === undefined ? start : start + Number(size) + 1;
  }
  return blobs;
}

export function explainGitFailure(error: unknown): string {
  const { code, killed, stderr = '' } = error as { code?: unknown; killed?: boolean; stderr?: Buffer };
  const [said = ''] = String(stderr).trim().split('\n');
  if (code === 'ENOENT') return 'git is not installed.';
  if (killed) return 'git took too long.';
  if (said.includes('not a git repository')) return 'This folder is not in a git repository.';
  if (said.includes('Needed a single revision')) return 'This repository has no commit yet.';
  return `git did not read the repository (${said.slice(0, 200) || String(code)}).`;
}
