import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Route } from '@playwright/test';
import { startFormwork } from './support/formwork.ts';
import {
  browserStorage,
  chooseFromMenu,
  field,
  newResource,
  openFiles,
  problems,
  resourceList,
} from './support/page.ts';
import { configMap } from './support/samples.ts';
import { test as base, expect } from './support/test.ts';

const original = configMap('a # first').replaceAll('\n', '\r\n');
const nameInput = (page) => field(page, '/metadata/name').getByRole('textbox');
const fileNames = (page) => resourceList(page).getByRole('button', { name: /^[\w/.-]+\.yaml/ });
const comeBack = (page) => page.evaluate(() => dispatchEvent(new Event('focus')));

const test = base.extend<{ folder: string }>({
  folder: async ({ page }, use, info) => {
    const folder = info.outputPath('repo');
    mkdirSync(join(folder, 'base'), { recursive: true });
    writeFileSync(join(folder, 'base', 'a.yaml'), original);
    const server = await startFormwork([folder]);
    await page.goto(server.url);
    await use(folder);
    await server.stop();
  },
});

test('Save writes the edit and nothing else, also after a reload', async ({ page, folder }) => {
  await nameInput(page).fill('b');
  await expect(resourceList(page).getByLabel('Not saved')).toBeVisible();
  await page.reload();
  await expect(nameInput(page)).toHaveValue('b');
  await expect(resourceList(page).getByLabel('Not saved')).toBeVisible();
  await page.keyboard.press('ControlOrMeta+s');
  await expect(resourceList(page).getByLabel('Not saved')).toBeHidden();
  expect(readFileSync(join(folder, 'base', 'a.yaml'), 'utf8')).toBe(original.replace('name: a', 'name: b'));
});

test('Save never writes over a file that changed meanwhile, and both versions survive', async ({ page, folder }) => {
  await nameInput(page).fill('mine');
  writeFileSync(join(folder, 'base', 'a.yaml'), configMap('theirs'));
  await page.keyboard.press('ControlOrMeta+s');
  await page.getByRole('alert').getByRole('button', { name: 'Load the disk version' }).click();
  await expect(resourceList(page).getByRole('button', { name: /^ConfigMap / })).toHaveText([
    'ConfigMap theirs',
    'ConfigMap mine',
  ]);
  expect(readFileSync(join(folder, 'base', 'a.yaml'), 'utf8')).toBe(configMap('theirs'));
});

test('Save and Close all tell of input that is not in the file yet', async ({ page, folder }) => {
  await expect(nameInput(page)).toHaveValue('a');
  writeFileSync(join(folder, 'base', 'a.yaml'), 'apiVersion: example.com/v1\nkind: Unknown\nmetadata:\n  name: a\n');
  await comeBack(page);
  await page.getByLabel('Other fields').fill('note: a: b');
  await page.keyboard.press('ControlOrMeta+s');
  await expect(page.getByRole('alert').filter({ hasText: 'left out' })).toContainText('the other fields of Unknown a');
  await chooseFromMenu(page, 'Workspace actions', 'Close all files');
  await expect(page.getByRole('dialog').getByRole('listitem')).toHaveText(['base/a.yaml']);
});

test('an unedited file follows the disk', async ({ page, folder }) => {
  await expect(nameInput(page)).toHaveValue('a');
  writeFileSync(join(folder, 'base', 'a.yaml'), configMap('pulled'));
  await page.evaluate(() => dispatchEvent(new Event('focus')));
  await expect(nameInput(page)).toHaveValue('pulled');
});

test('a new resource is saved inside the opened folder, and nowhere else', async ({ page, folder }) => {
  await expect(nameInput(page)).toHaveValue('a');
  await newResource(page, 'ConfigMap');
  await page.keyboard.press('ControlOrMeta+s');
  await page.getByLabel('File name').fill('../outside.yaml');
  await page.keyboard.press('Enter');
  await expect(page.getByLabel('File name')).toHaveAttribute('aria-invalid', 'true');
  await page.getByLabel('File name').fill('base/new.yaml');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('dialog')).toBeHidden();
  expect(readFileSync(join(folder, 'base', 'new.yaml'), 'utf8')).toBe(configMap('my-config-map'));
});

test('edits outlive a branch that lacks their file', async ({ page, folder }) => {
  const path = join(folder, 'base', 'a.yaml');
  await expect(nameInput(page)).toHaveValue('a');
  await nameInput(page).fill('mine');
  rmSync(path);
  await page.keyboard.press('ControlOrMeta+s');
  await expect(page.getByRole('alert').filter({ hasText: 'was not saved' })).toContainText('no longer on disk');
  await page.reload();
  await expect(page.getByRole('status').filter({ hasText: 'no longer on disk' })).toBeVisible();

  writeFileSync(path, original);
  await comeBack(page);
  await expect(page.getByText('no longer on disk')).toBeHidden();
  await expect(fileNames(page)).toHaveText(['a.yaml']);
  await page.keyboard.press('ControlOrMeta+s');
  await expect.poll(() => readFileSync(path, 'utf8')).toContain('name: mine');

  await nameInput(page).fill('again');
  rmSync(path);
  await comeBack(page);
  await page.getByRole('button', { name: 'Create it again' }).click();
  await expect(resourceList(page).getByLabel('Not saved')).toBeHidden();
  expect(readFileSync(path, 'utf8')).toContain('name: again');
});

test('each folder has its own drafts, and an unedited file is not stored', async ({ page }, info) => {
  const [first, second] = ['first', 'second'].map((name) => {
    const folder = info.outputPath(name);
    mkdirSync(folder, { recursive: true });
    for (const file of ['a', 'z']) writeFileSync(join(folder, `${file}.yaml`), configMap(`${name}-${file}`));
    return folder;
  });
  let server = await startFormwork([first]);
  const restartOn = async (folder) => {
    await server.stop();
    server = await startFormwork([folder, '--port', new URL(server.url).port]);
    await page.goto(server.url);
  };
  try {
    await page.goto(server.url);
    await openFiles(page, { 'new.yaml': configMap('new') });
    await resourceList(page)
      .getByRole('button', { name: /^ConfigMap first-z/ })
      .click();
    await nameInput(page).fill('edited');
    await restartOn(second);
    await expect(nameInput(page)).toHaveValue('second-a');
    await expect(fileNames(page)).toHaveText(['a.yaml', 'z.yaml']);

    await restartOn(first);
    await expect(fileNames(page)).toHaveText(['a.yaml', 'z.yaml', 'new.yaml']);
    expect(await browserStorage(page)).not.toMatch(/name: (first|second)-a/);
    await chooseFromMenu(page, 'Actions for z.yaml', 'Save');
    await expect.poll(() => readFileSync(join(first, 'z.yaml'), 'utf8')).toBe(configMap('edited'));
  } finally {
    await server.stop();
  }
});

test('after a reload, Secret values that were not touched come from the disk again', async ({ page, folder }) => {
  const path = join(folder, 'base', 'a.yaml');
  const secret = '---\napiVersion: v1\nkind: Secret\nmetadata:\n  name: s\nstringData:\n  pw: CANARY\n';
  await expect(nameInput(page)).toHaveValue('a');
  writeFileSync(path, configMap('before') + secret);
  await comeBack(page);
  await expect(nameInput(page)).toHaveValue('before');
  await nameInput(page).fill('after');
  await page.reload();
  await expect(problems(page)).toContainText('No problems');
  expect(await browserStorage(page)).toMatch(/^(?!.*CANARY).*name: after/s);
  await page.keyboard.press('ControlOrMeta+s');
  await expect.poll(() => readFileSync(path, 'utf8')).toBe(configMap('after') + secret);
});

test('saves take turns, Save all includes new files, and Close all asks first', async ({ page, folder }) => {
  await expect(nameInput(page)).toHaveValue('a');
  const firstSave = new Promise<Route>((resolve) => page.route('**/api/v1/files', resolve, { times: 1 }));
  for (const name of ['once', 'twice']) {
    await nameInput(page).fill(name);
    await page.keyboard.press('ControlOrMeta+s');
  }
  await (await firstSave).continue();
  await expect.poll(() => readFileSync(join(folder, 'base', 'a.yaml'), 'utf8')).toContain('name: twice');
  await expect(resourceList(page).getByLabel('Not saved')).toBeHidden();

  await openFiles(page, { 'b.yaml': configMap('b'), 'c.yaml': configMap('c') });
  await expect(resourceList(page).getByLabel('Not saved')).toHaveCount(2);
  await chooseFromMenu(page, 'Workspace actions', 'Close all files');
  await expect(page.getByRole('dialog').getByRole('listitem')).toHaveText(['b.yaml', 'c.yaml']);
  await page.getByRole('button', { name: 'Cancel' }).click();
  await chooseFromMenu(page, 'Workspace actions', 'Save all');
  for (const name of ['b.yaml', 'c.yaml']) {
    await expect(page.getByLabel('File name')).toHaveValue(name);
    await expect(page.getByLabel('File name')).toBeFocused();
    await page.keyboard.press('Enter');
  }
  await expect(resourceList(page).getByLabel('Not saved')).toHaveCount(0);
  expect(readFileSync(join(folder, 'c.yaml'), 'utf8')).toBe(configMap('c'));
  await chooseFromMenu(page, 'Workspace actions', 'Close all files');
  await expect(resourceList(page)).toBeHidden();
});
