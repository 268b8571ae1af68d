import { writeFile } from 'node:fs/promises';
import { addEntry, downloadWidget, form, input, openWidget, type, widgetText } from './support/form.ts';
import {
  clickLineEnd,
  downloadYaml,
  expectAccessible,
  field,
  openFiles,
  problems,
  resourceList,
} from './support/page.ts';
import { configMap, gadgetCrd } from './support/samples.ts';
import { expect, test } from './support/test.ts';

const properties = {
  port: { type: 'integer' },
  tags: { type: 'object', additionalProperties: { type: 'string' } },
  values: { type: 'object', 'x-kubernetes-preserve-unknown-fields': true },
};

async function leaveAndReturn(page) {
  await page.getByRole('tab', { name: 'Reference' }).click();
  await expect(form(page)).toBeHidden();
  await page.getByRole('tab', { name: 'Form' }).click();
}

test('input that cannot be written stays on screen as a problem, and no part of it is written', async ({
  page,
  formwork,
}) => {
  const spec = 'spec:\n  port: 443 # tls\n  tags: {a: x, b: z}\n  values:\n    keep: 1';
  const lines = 'description: Note: a bucket\nregion: west\nsize: 2';
  await openWidget(page, formwork.url, { properties }, spec);
  for (const typed of ['10,000', '10.000', '8o80']) {
    await type(page, '/spec/port', typed);
    await expect(field(page, '/spec/port')).toContainText('not a whole number');
    expect(await downloadWidget(page)).toBe(widgetText(spec));
  }
  await input(page, '/spec/port').fill('99999999999999999999');
  await expect(field(page, '/spec/port')).toContainText('too large');
  await input(page, '/spec/port').fill('8o80');
  await type(page, '/spec/values', lines);
  await page.getByLabel('Key b').fill('a');
  await addEntry(page, '/spec/tags', 'b');
  await expectAccessible(page);
  const toggle = field(page, '/spec/values').getByRole('button', { expanded: true });
  await toggle.click();
  await expect(field(page, '/spec/values')).toContainText('1 problem');
  await leaveAndReturn(page);
  await problems(page).getByRole('listitem').filter({ hasText: 'spec.values' }).getByRole('button').click();

  await expect(input(page, '/spec/values')).toHaveValue(lines);
  await expect(input(page, '/spec/port')).toHaveValue('8o80');
  await expect(page.getByLabel('Key b', { exact: true })).toHaveValue('a');
  await expect(page.getByLabel('New key in Tags')).toHaveValue('b');
  await expect(problems(page)).toContainText('4 errors');
  expect(await downloadWidget(page)).toBe(widgetText(spec));
  await expect(page.getByRole('alert').filter({ hasText: 'left out' })).toContainText(
    'spec.port of Widget demo, and in 3',
  );

  await input(page, '/spec/values').fill(lines.replace('Note:', 'Note,'));
  await page.getByLabel('New key in Tags').press('Escape');
  await field(page, '/spec/tags').getByRole('button', { name: 'Discard' }).click();
  await clickLineEnd(page, 'port: 443');
  for (const _ of ' # tls') await page.keyboard.press('ArrowLeft');
  await page.keyboard.type('0');
  await expect(input(page, '/spec/port')).toHaveValue('4430');
  await expect(problems(page)).toContainText('No problems');
  expect(await downloadWidget(page)).toContain('  values:\n    description: Note, a bucket\n    region: west\n');
});

test("the YAML box of a kind with no schema keeps its text while the kind's name is edited", async ({
  page,
  formwork,
}) => {
  const file = (name) => `apiVersion: demo.example.com/v1\nkind: Unknown\nmetadata:\n  name: ${name}\n`;
  await page.goto(formwork.url);
  await openFiles(page, { 'a.yaml': file('a') });
  await page.getByLabel('Other fields').pressSequentially('description: Note: a bucket');
  await type(page, '/metadata/name', 'b');
  await leaveAndReturn(page);
  await expect(page.getByLabel('Other fields')).toHaveValue('description: Note: a bucket');
  await expect(problems(page)).toContainText('Not written yet');
  expect(await downloadYaml(page)).toBe(file('b'));
});

test('Undo on the "Removed" notice brings the resource back and keeps a later edit', async ({ page, formwork }) => {
  await page.goto(formwork.url);
  await openFiles(page, { 'a.yaml': `${configMap('one')}---\n${configMap('two')}` });
  await resourceList(page).getByText('two').hover();
  await page.getByRole('button', { name: 'Actions for ConfigMap two' }).click();
  await page.getByRole('menuitem', { name: 'Remove' }).click();
  await type(page, '/metadata/name', 'edited');
  await page.getByRole('status').getByRole('button', { name: 'Undo' }).click();
  expect(await downloadYaml(page)).toBe(`${configMap('edited')}---\n${configMap('two')}`);
});

test('a CRD file that is chosen again is read again', async ({ page, formwork }) => {
  const file = test.info().outputPath('crd.yaml');
  await page.goto(formwork.url);
  await openFiles(page, { 'a.yaml': 'apiVersion: demo.example.com/v1\nkind: Gadget\nmetadata:\n  name: a\n' });
  await page.getByRole('button', { name: 'Add its CRD' }).click();
  for (const help of ['The first help.', 'The second help.']) {
    await writeFile(file, gadgetCrd(help));
    await page.getByLabel('CRD files').setInputFiles(file);
    await expect(field(page, '/spec/colour')).toContainText(help);
    await expect(page.getByLabel('CRD files')).toHaveValue('');
  }
});
