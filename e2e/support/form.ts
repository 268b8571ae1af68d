import { parseFile } from '@formwork/document';
import { expect, type Locator, type Page } from '@playwright/test';
import { downloadYaml, field, openFiles } from './page.ts';

const parentOf = (pointer: string) => pointer.slice(0, pointer.lastIndexOf('/'));

export const form = (page: Page) => page.getByRole('group', { name: 'Fields', exact: true });
export const input = (page: Page, pointer: string) =>
  field(page, pointer).locator(':is(input, textarea, select):not([data-aside], [type=file])').first();

/** A button of the field itself, which follows those of the fields inside it. */
export const ownButton = (page: Page, pointer: string, name: string | RegExp) =>
  field(page, pointer).getByRole('button', { name }).last();

export async function addField(page: Page, pointer: string) {
  await ownButton(page, parentOf(pointer), /^Add field to/).click();
  await page.keyboard.type(pointer.slice(pointer.lastIndexOf('/') + 1));
  await page.keyboard.press('Enter');
  await expect(field(page, pointer)).toBeAttached();
}

export async function expand(page: Page, pointer: string) {
  const toggle = field(page, pointer).locator('> div > [role=button]');
  if ((await toggle.getAttribute('aria-expanded')) === 'false') await toggle.click();
}

/** Types as a person does, a key at a time. */
export async function type(page: Page, pointer: string, text: string) {
  await input(page, pointer).selectText();
  await page.keyboard.press('Delete');
  await page.keyboard.type(text);
  await input(page, pointer).blur();
}

/** Types into one input after another, with Tab between them. */
export async function typeAcross(page: Page, ...texts: string[]) {
  for (const [index, text] of texts.entries()) {
    if (index > 0) await page.keyboard.press('Tab');
    await page.keyboard.type(text);
  }
}

export async function addEntry(page: Page, pointer: string, key: string, value = '') {
  await ownButton(page, pointer, /^Add (?!field)/).click();
  await typeAcross(page, key, value);
}

/** Picks an option of a choice, whether it is drawn as segments or as a select. */
export async function choose(scope: Locator, label: string, option: string) {
  const picker = scope.locator(`[data-choice="${label}"]`).first();
  await expect(picker).toBeVisible();
  if (await picker.locator('select').count()) await picker.locator('select').selectOption({ label: option });
  else await picker.getByRole('radio', { name: option, exact: true }).check();
}

export async function runAction(page: Page, pointer: string, action: string | RegExp) {
  await field(page, pointer).locator('> span > [aria-haspopup], > div > span > [aria-haspopup]').first().click();
  await page.getByRole('menuitem', { name: action }).click();
}

export async function paste(page: Page, text: string) {
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  await page.keyboard.press('ControlOrMeta+v');
}

/** The objects of the downloaded YAML, read as kubectl would. */
export async function downloadObjects(page: Page) {
  return parseFile(await downloadYaml(page)).documents.map(({ content }) => content.value);
}

/** The Widget's own text, from a download that holds its CRD too. */
export async function downloadWidget(page: Page) {
  return (await downloadYaml(page)).split(/^---\n/m)[0];
}

export const widgetText = (spec: string) =>
  `apiVersion: demo.example.com/v1\nkind: Widget\nmetadata:\n  name: demo\n${spec}\n`;

function widgetCrd(spec: object) {
  const openAPIV3Schema = { type: 'object', properties: { spec: { type: 'object', ...spec } } };
  return JSON.stringify({
    apiVersion: 'apiextensions.k8s.io/v1',
    kind: 'CustomResourceDefinition',
    metadata: { name: 'widgets.demo.example.com' },
    spec: {
      group: 'demo.example.com',
      scope: 'Namespaced',
      names: { kind: 'Widget', plural: 'widgets' },
      versions: [{ name: 'v1', served: true, storage: true, schema: { openAPIV3Schema } }],
    },
  });
}

/** Opens a Widget, and its CRD in a second file. `schema` is the schema of its `spec`. */
export async function openWidget(page: Page, url: string, schema: object, spec: string) {
  await page.goto(url);
  await openFiles(page, { 'widget.yaml': widgetText(spec), 'crd.json': widgetCrd(schema) });
  await expect(input(page, '/metadata/name')).toHaveValue('demo');
}
