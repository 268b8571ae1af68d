import { type ChildProcess, spawn } from 'node:child_process';
import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export interface Daemon {
  /** Why it is no longer running, with the end of its log. Undefined while it runs. */
  failure(): string | undefined;
  kill(): Promise<void>;
}

/** A private folder and the processes that work in it. Neither outlives this process. */
export interface ScratchSpace {
  readonly folder: string;
  run(command: string, args: readonly string[]): Daemon;
  remove(): Promise<void>;
}

// Its input closes however this process ends, even by SIGKILL, which no exit handler would see.
const REAPER = `
trap '' HUP INT TERM
while read -r line; do running=$line; done
if [ -n "$running" ]; then kill -9 $running; sleep 1; fi
rm -rf -- "$1"
`;

export function createScratchSpace(): ScratchSpace {
  const folder = mkdtempSync(join(tmpdir(), 'formwork-sandbox-'));
  const reaper = spawn('/bin/sh', ['-c', REAPER, 'reaper', folder], {
    detached: true,
    stdio: ['pipe', 'ignore', 'ignore'],
    env: { PATH: '/usr/bin:/bin' },
  });
  const reaped = ended(reaper);
  const running = new Map<ChildProcess, Daemon>();
  const tellReaper = (): void => void reaper.stdin.write(`${[...running.keys()].map(({ pid }) => pid).join(' ')}\n`);

  return {
    folder,
    run(command, args) {
      // Detached, so that Ctrl-C reaches Formwork alone and it can finish its requests first.
      const child = spawn(command, args, { cwd: folder, detached: true, stdio: ['ignore', 'ignore', 'pipe'], env: {} });
      let log = '';
      child.stderr.on('data', (chunk: Buffer) => {
        log = (log + chunk).slice(-1000);
      });
      const done = ended(child).then(() => {
        running.delete(child);
        tellReaper();
      });
      const daemon: Daemon = {
        failure: () => (running.has(child) ? undefined : `${command} stopped: ${log.trim().split('\n').at(-1)}`),
        kill() {
          child.kill('SIGKILL');
          return done;
        },
      };
      running.set(child, daemon);
      tellReaper();
      return daemon;
    },
    async remove() {
      await Promise.all([...running.values()].map((daemon) => daemon.kill()));
      reaper.stdin.end();
      await reaped;
    },
  };
}

function ended(child: ChildProcess): Promise<unknown> {
  return new Promise((resolve) => child.once('close', resolve).once('error', resolve));
}
