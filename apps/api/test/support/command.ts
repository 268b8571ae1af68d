import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { onTestFinished, vi } from 'vitest';
import { folderWith } from './folder.ts';

const dist = fileURLToPath(new URL('../../../../dist', import.meta.url));

/** Copies the built command, without the page, into a folder with no node_modules to fall back on. */
export function copyCommand() {
  const folder = folderWith({ 'package.json': '{"type":"module"}' });
  cpSync(dist, join(folder, 'dist'), { recursive: true, filter: (path) => path !== join(dist, 'web') });

  function launch(args: string[], env: NodeJS.ProcessEnv = {}) {
    const child = spawn(process.execPath, [join(folder, 'dist', 'formwork.js'), ...args], {
      env: { ...process.env, KUBECONFIG: '/dev/null', ...env },
    });
    const output = { stdout: '', stderr: '' };
    for (const name of ['stdout', 'stderr'] as const) child[name].on('data', (chunk) => (output[name] += chunk));
    const ended = once(child, 'close').then(([code]) => ({ code, ...output }));
    onTestFinished(async () => void (child.kill() && (await ended)));
    return { child, output, ended };
  }

  async function serve(args: string[] = [], env?: NodeJS.ProcessEnv) {
    const running = launch(['--port', '0', '--no-open', ...args], env);
    await vi.waitUntil(() => running.output.stdout.includes('\n') || running.child.exitCode !== null, 100_000);
    const [, origin, token = ''] = /(http:[^\s#]+)\/(?:#token=(\S+))?/.exec(running.output.stdout) ?? [];
    if (!origin) throw new Error(running.output.stderr);
    const headers = { 'x-formwork-token': token, 'content-type': 'application/json' };
    const call = (route: string, body?: BodyInit, method = 'POST') =>
      fetch(`${origin}/api/v1/${route}`, { headers, ...(body && { method, body, duplex: 'half' }) });
    return { ...running, origin, call };
  }

  return { launch, run: (args: string[], env?: NodeJS.ProcessEnv) => launch(args, env).ended, serve };
}

export type BuiltCommand = ReturnType<typeof copyCommand>;
