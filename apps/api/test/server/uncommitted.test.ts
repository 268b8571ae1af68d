import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { devNull } from 'node:os';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { appForTest } from '../support/app.ts';
import { folderWith } from '../support/folder.ts';

const git = (cwd, ...args) =>
  execFileSync('git', ['-c', 'user.name=test', '-c', 'user.email=test@example.com', ...args], {
    cwd,
    env: { ...process.env, GIT_CONFIG_GLOBAL: devNull },
    stdio: 'pipe',
  });

function committed(files) {
  const folder = folderWith(files);
  for (const args of [['init'], ['add', '.'], ['commit', '-m', 'First']]) git(folder, ...args);
  return folder;
}

const uncommittedIn = async (path) => (await (await appForTest({ paths: [path] })).get('uncommitted')).json();
const write = (folder, files) =>
  Object.entries(files).forEach(([name, text]) => void writeFileSync(join(folder, name), text));

test('lists what differs from HEAD in the opened folder, staged or not', async () => {
  const names = ['edited ü.yaml', 'gone.yaml', 'same.yaml', 'crlf.yaml', 'app.env', 'notes.txt', '../outside.yaml'];
  const folder = join(
    committed({
      ...Object.fromEntries(names.map((name) => [`k8s/${name}`, 'a: 1\n'])),
      'k8s/kustomization.yaml': 'configMapGenerator: [{name: a, envs: [app.env]}]\n',
      '.gitignore': 'ignored.yaml\n',
    }),
    'k8s',
  );
  const edited = ['edited ü.yaml', 'app.env', 'notes.txt', '../outside.yaml', 'new.yaml', 'ignored.yaml'];
  write(folder, { ...Object.fromEntries(edited.map((name) => [name, 'a: 2\n'])), 'crlf.yaml': 'a: 1\r\n' });
  rmSync(join(folder, 'gone.yaml'));
  git(folder, 'add', 'new.yaml');
  const { commit, files } = await uncommittedIn(folder);
  expect(commit).toBe(String(git(folder, 'rev-parse', 'HEAD')).trim());
  expect(files.map(({ name, committed, deleted }) => [name, committed, deleted])).toEqual([
    ['app.env', 'a: 1\n', false],
    ['edited ü.yaml', 'a: 1\n', false],
    ['gone.yaml', 'a: 1\n', true],
    ['new.yaml', null, false],
  ]);
});

test("writes nothing, and runs no program that the repository's configuration names", async () => {
  const folder = committed({ 'a.yaml': 'a: 1\n', '.gitattributes': '* filter=x diff=x\n' });
  const mark = join(folder, 'ran');
  for (const key of [
    'core.fsmonitor',
    'core.pager',
    'filter.x.clean',
    'filter.x.smudge',
    'diff.x.textconv',
    'diff.external',
  ])
    git(folder, 'config', key, `touch ${mark}; true`);
  write(folder, { 'a.yaml': 'a: 2\n' });
  const times = () =>
    readdirSync(folder, { recursive: true }).map((name) => [name, statSync(join(folder, name)).mtimeMs]);
  const before = times();
  expect((await uncommittedIn(folder)).files).toMatchObject([{ name: 'a.yaml', committed: 'a: 1\n' }]);
  expect(times()).toEqual(before);
  git(folder, 'diff');
  expect(existsSync(mark)).toBe(true);
});

test('says why there is nothing to compare with', async () => {
  const folder = folderWith({ 'a.yaml': 'a: 1\n' });
  expect(await uncommittedIn(folder)).toEqual({ files: [], reason: 'This folder is not in a git repository.' });
  git(folder, 'init');
  expect(await uncommittedIn(folder)).toEqual({ files: [], reason: 'This repository has no commit yet.' });
});
