import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { findBinaries } from '../../src/sandbox/find-binaries.ts';
import { cactusCrd } from '../support/cactus.ts';
import { type BuiltCommand, copyCommand } from '../support/command.ts';
import { folderWith } from '../support/folder.ts';

let formwork: BuiltCommand;
beforeAll(() => {
  formwork = copyCommand();
});

function isRunning(pid: string): boolean {
  try {
    // In a container nobody may collect a dead orphan, which then still takes signals.
    return existsSync('/proc') ? readFileSync(`/proc/${pid}/cmdline`).length > 0 : process.kill(Number(pid), 0);
  } catch {
    return false;
  }
}

async function sandboxWith(args: string[]) {
  const TMPDIR = folderWith();
  const pids = join(folderWith(), 'pids');
  const { etcd, apiServer } = findBinaries();
  const recorded = (binary: string) => `#!/bin/sh\necho $$ >> '${pids}'\nexec '${binary}' "$@"`;
  const KUBEBUILDER_ASSETS = folderWith({ etcd: recorded(etcd), 'kube-apiserver': recorded(apiServer) });
  const running = await formwork.serve(['--sandbox', ...args], { TMPDIR, KUBEBUILDER_ASSETS });
  const leftovers = () => [...readdirSync(TMPDIR), ...readFileSync(pids, 'utf8').trim().split('\n').filter(isRunning)];
  expect(leftovers()).toHaveLength(3);
  return { ...running, leftovers };
}

test('--sandbox serves the built-in and the given CRDs, and has cleaned up when it exits', async () => {
  const crds = folderWith({
    'good.json': JSON.stringify(cactusCrd('a.example.com', 'Namespaced', {})),
    'bad.json': JSON.stringify(cactusCrd('undotted', 'Namespaced', {})),
  });
  const { call, child, ended, leftovers } = await sandboxWith(['--crds', crds]);
  const { kinds } = await (await call('cluster/kinds')).json();
  expect(kinds.map(({ kind }) => kind)).toEqual(expect.arrayContaining(['Cactus', 'ClusterIssuer']));
  child.kill('SIGINT');
  expect(await ended).toMatchObject({ code: 0, stderr: expect.stringContaining('refused the CRD cacti.undotted') });
  expect(leftovers()).toEqual([]);
});

test('--sandbox leaves nothing behind even when Formwork is killed', async () => {
  const { child, leftovers } = await sandboxWith([]);
  child.kill('SIGKILL');
  await expect.poll(leftovers, { timeout: 20_000 }).toEqual([]);
});
