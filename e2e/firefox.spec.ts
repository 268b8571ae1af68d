import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { startFormwork } from './support/formwork.ts';
import { clickLineEnd, downloadYaml, editorLines, field, openFiles, problems } from './support/page.ts';
import { certificate, configMap } from './support/samples.ts';
import { expect, test } from './support/test.ts';

test('a file is opened, edited in the form and the YAML, checked, kept and downloaded', async ({ page, formwork }) => {
  const original = certificate('web', '  isCa: true # by mistake\n');
  await page.goto(formwork.url);
  expect(await page.evaluate(() => navigator.userAgent)).toContain('Firefox');
  await openFiles(page, { 'web.yaml': original });
  await expect(problems(page)).toContainText('isCA');

  const name = field(page, '/metadata/name').getByRole('textbox');
  await name.press('End');
  await name.pressSequentially('site');
  await expect(editorLines(page)).toContainText('name: website');
  await clickLineEnd(page, 'name: website');
  await page.keyboard.type('s');
  await expect(name).toHaveValue('websites');
  await page.keyboard.press('ControlOrMeta+z');
  await expect(name).toHaveValue('website');

  await page.getByRole('tab', { name: 'Graph' }).click();
  await expect(page.getByRole('tabpanel').getByRole('button', { name: /^Certificate website/ })).toBeVisible();
  await page.reload();
  await expect(editorLines(page)).toContainText('name: website');
  expect(await downloadYaml(page)).toBe(original.replace('name: web', 'name: website'));
});

test('an edit of a file on disk is saved', async ({ page }, info) => {
  const folder = info.outputPath('repo');
  const original = configMap('a # first').replaceAll('\n', '\r\n');
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, 'a.yaml'), original);
  const server = await startFormwork([folder]);
  try {
    await page.goto(server.url);
    await field(page, '/metadata/name').getByRole('textbox').fill('b');
    await page.keyboard.press('ControlOrMeta+s');
    await expect.poll(() => readFileSync(join(folder, 'a.yaml'), 'utf8')).toBe(original.replace('name: a', 'name: b'));
  } finally {
    await server.stop();
  }
});
