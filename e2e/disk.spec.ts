import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { startFormwork } from './support/formwork.ts';
import { field, newResource, resourceList } from './support/page.ts';
import { configMap } from './support/samples.ts';
import { test as base, expect } from './support/test.ts';

const original = configMap('a # first').replaceAll('\n', '\r\n');
const nameInput = (page) => field(page, '/metadata/name').getByRole('textbox');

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
  await page.keyboard.press('ControlOrMeta+s');
  await expect(resourceList(page).getByLabel('Not saved')).toBeHidden();
  expect(readFileSync(join(folder, 'base', 'a.yaml'), 'utf8')).toBe(original.replace('name: a', 'name: b'));
});

test('Save never writes over a file that changed meanwhile, and both versions survive', async ({ page, folder }) => {
  await nameInput(page).fill('mine');
  writeFileSync(join(folder, 'base', 'a.yaml'), configMap('theirs'));
  await page.keyboard.press('ControlOrMeta+s');
  await page.getByRole('button', { name: 'Load the disk version' }).click();
  await expect(resourceList(page).getByRole('button', { name: /^ConfigMap / })).toHaveText([
    'ConfigMap theirs',
    'ConfigMap mine',
  ]);
  expect(readFileSync(join(folder, 'base', 'a.yaml'), 'utf8')).toBe(configMap('theirs'));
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
