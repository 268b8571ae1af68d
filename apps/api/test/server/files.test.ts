import {
  chmodSync,
  existsSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { LIMITS } from '@formwork/document';
import { expect, test } from 'vitest';
import { appForTest, startApp } from '../support/app.ts';
import { folderWith } from '../support/folder.ts';

async function open(files: Record<string, string | Buffer>, paths = ['.']) {
  const folder = folderWith(files);
  const at = (name: string) => join(folder, name);
  const { get, put } = await appForTest({ paths: paths.map(at) });
  return {
    at,
    list: async () => (await get('files')).json(),
    save: async (name: string, text: string, version: string | null) =>
      (await put('files', { path: `${folder}/${name}`, text, version })).json(),
  };
}

test('lists each manifest once, as it was saved, and says why others were skipped', async () => {
  const { at, list } = await open(
    {
      'b.yml': 'a: 1\r\n',
      'sub/c.json': '{}',
      'wide.yaml': Buffer.from('\uFEFFa: é\n', 'utf16le'),
      'latin.yaml': Buffer.from('a: é\n', 'latin1'),
      'huge.yaml': '',
      'README.md': '',
      '.git/x.yaml': '',
      'node_modules/x.json': '',
    },
    ['b.yml', '.', 'sub'],
  );
  truncateSync(at('huge.yaml'), LIMITS.fileBytes + 1);
  symlinkSync(join(folderWith({ 'private.yaml': 'CANARY' }), 'private.yaml'), at('out.yaml'));
  symlinkSync(at('b.yml'), at('same.yaml'));
  symlinkSync(at('.'), at('loop'));
  expect(await list()).toMatchObject({
    files: [
      { path: at('b.yml'), name: 'b.yml', text: 'a: 1\r\n' },
      { name: 'sub/c.json', text: '{}' },
      { name: 'wide.yaml', text: 'a: é\n' },
    ],
    skipped: [
      { name: 'huge.yaml', reason: expect.stringContaining('32 MiB') },
      { name: 'latin.yaml', reason: expect.stringContaining('UTF-8') },
      { name: 'out.yaml', reason: expect.stringContaining('outside') },
    ],
    otherNames: ['README.md', 'loop'],
    roots: [{ path: at('.'), name: '.' }, { name: 'sub' }],
  });
});

test("a save swaps in a whole new file with the old one's mode", async () => {
  const { at, list, save } = await open({ 'a.yaml': 'a: 1\n' });
  chmodSync(at('a.yaml'), 0o660);
  const before = statSync(at('a.yaml'));
  const saved = await save('a.yaml', 'a: é\r\n', (await list()).files[0].version);
  expect(readFileSync(at('a.yaml'), 'utf8')).toBe('a: é\r\n');
  expect(statSync(at('a.yaml'))).toMatchObject({
    mode: before.mode,
    ino: expect.toSatisfy((ino) => ino !== before.ino),
  });
  expect(readdirSync(at('.'))).toEqual(['a.yaml']);
  expect(saved.version).toBe((await list()).files[0].version);
});

test('a file that changed, went or appeared meanwhile is not overwritten', async () => {
  const { at, list, save } = await open({ 'a.yaml': 'a: 1\n' });
  const { version } = (await list()).files[0];
  writeFileSync(at('a.yaml'), 'a: 2\n');
  expect((await save('a.yaml', 'mine', version)).error.code).toBe('conflict');
  expect((await save('a.yaml', 'mine', null)).error.code).toBe('conflict');
  expect(readFileSync(at('a.yaml'), 'utf8')).toBe('a: 2\n');
  rmSync(at('a.yaml'));
  expect((await save('a.yaml', 'mine', version)).error.message).toContain('removed');
});

test('of two saves from one version, one wins', async () => {
  const { list, save } = await open({ 'a.yaml': 'a: 1\n' });
  const { version } = (await list()).files[0];
  const answers = await Promise.all(['x', 'y'].map((text) => save('a.yaml', text, version)));
  expect(answers.map(({ error }) => error?.code).sort()).toEqual(['conflict', undefined]);
});

test('the same save twice is no conflict', async () => {
  const { list, save } = await open({ 'a.yaml': 'a: 1\n' });
  const { version } = (await list()).files[0];
  const [first, second] = await Promise.all([save('a.yaml', 'x', version), save('a.yaml', 'x', version)]);
  expect(second).toEqual(first);
});

test('a new file can go in a new folder of an opened one', async () => {
  const { at, save } = await open({});
  expect(await save('new/a.yaml', 'a: 1\n', null)).toMatchObject({ name: 'new/a.yaml' });
  expect(readFileSync(at('new/a.yaml'), 'utf8')).toBe('a: 1\n');
});

test('nothing is written outside the opened paths', async () => {
  const { at, save } = await open({ 'in/a.yaml': '', 'in-too/b.yaml': '', 'out/c.yaml': '' }, ['in', 'out/c.yaml']);
  symlinkSync(at('out'), at('in/door'));
  symlinkSync(at('in-too/b.yaml'), at('in/link.yaml'));
  symlinkSync(at('out/x.yaml'), at('in/dangling.yaml'));
  const names = [
    'x.yaml',
    'in/../x.yaml',
    'in-too/x.yaml',
    'out/x.yaml',
    'in/door/x.yaml',
    'in/door/new/x.yaml',
    'in/link.yaml',
    'in/run.sh',
    'in/.github/x.yaml',
  ];
  for (const name of names) expect((await save(name, 'x', null)).error.code, name).toBe('outside-paths');
  expect((await save('in/dangling.yaml', 'x', null)).error.code).toBe('conflict');
  expect(readdirSync(at('out'))).toEqual(['c.yaml']);
  expect(existsSync(at('x.yaml'))).toBe(false);
});

test('a path that does not exist stops the start', async () => {
  await expect(startApp({ paths: [join(folderWith(), 'typo.yaml')] })).rejects.toThrow(
    /no file or folder named .*typo.yaml/,
  );
});
