import { execFile } from 'node:child_process';
import { devNull } from 'node:os';
import { promisify } from 'node:util';
import { LIMITS } from '@formwork/document';
import type { BuildResult, Obstacle } from '@formwork/repository/builds';

export interface RunOptions {
  /** Above the copy, so that no file of the repository configures a version manager's shim. */
  readonly cwd: string;
  readonly seconds: number;
  readonly signal?: AbortSignal;
}

/** With a patch, kustomize spends a third of its time collecting garbage while it loads its schemas. */
const GO_SETTINGS = { GOGC: '400', GOMEMLIMIT: '1GiB' };

/** Undefined when there is no such program. */
export async function runProgram(
  program: string,
  args: readonly string[],
  { cwd, seconds, signal }: RunOptions,
): Promise<BuildResult | undefined> {
  const env = {
    ...GO_SETTINGS,
    ...process.env,
    GIT_ALLOW_PROTOCOL: 'none',
    HELM_PLUGINS: `${cwd}/no-plugins`,
    KUBECONFIG: devNull,
  };
  try {
    const options = {
      cwd,
      env,
      signal,
      timeout: seconds * 1000,
      killSignal: 'SIGKILL',
      maxBuffer: LIMITS.fileBytes,
    } as const;
    return { output: (await promisify(execFile)(program, args, options)).stdout, obstacles: [] };
  } catch (error) {
    const {
      code,
      killed,
      stderr = '',
      message,
    } = error as Error & { code?: unknown; killed?: boolean; stderr?: string };
    if (code === 'ENOENT') return undefined;
    const blocked = (obstacle: Obstacle): BuildResult => ({ obstacles: [obstacle] });
    if (code === 'ERR_CHILD_PROCESS_STDIO_MAXBUFFER')
      return blocked({ cause: 'too-large', detail: '32 MiB of output' });
    if (killed) return blocked({ cause: 'timeout', detail: `${seconds} s` });
    const start = stderr.search(/^error: /im);
    if (typeof code === 'number' && start >= 0 && !stderr.includes('unknown flag'))
      return blocked({ cause: 'failed', detail: stderr.slice(start) });
    // It crashed, or is too old for a flag: that says nothing of the files.
    return blocked({
      cause: 'no-program',
      detail: `${program} did not run (${(stderr.trim() || message).split('\n')[0]?.slice(0, 200)}).`,
    });
  }
}
