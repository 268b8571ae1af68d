import {
  chooseFromMenu,
  downloaded,
  downloadYaml,
  editorLines,
  expectAccessible,
  field,
  newResource,
  openFiles,
  problems,
  resourceList,
} from './support/page.ts';
import { certificate, configMap, gadgetCrd } from './support/samples.ts';
import { expect, test } from './support/test.ts';

test.beforeEach(({ page, formwork }) => page.goto(formwork.url));

const rows = (page) => resourceList(page).getByRole('button', { name: /^ConfigMap / });
const plain = configMap('a', 'data:\n  greeting: grüß\n');

for (const [form, bytes] of Object.entries({
  'UTF-8 with a byte order mark': Buffer.from(`\uFEFF${plain}`),
  'UTF-16LE': Buffer.from(`\uFEFF${plain}`, 'utf16le'),
  'UTF-16BE': Buffer.from(`\uFEFF${plain}`, 'utf16le').swap16(),
})) {
  test(`${form} opens as a clean file does`, async ({ page }) => {
    await openFiles(page, { 'a.yaml': bytes });
    await expect(problems(page)).toContainText('No problems');
    expect(await downloadYaml(page)).toBe(plain);
  });
}

for (const [cause, text] of Object.entries({
  Helm: configMap('{{ .Values.name }}'),
  tab: configMap('a', 'data:\n\ta: b\n'),
  'twice|repeat|already': configMap('a', 'data:\n  a: b\n  a: c\n'),
})) {
  test(`text that is refused names the cause (${cause}) and is not rewritten`, async ({ page }) => {
    await openFiles(page, { 'a.yaml': text });
    await expect(problems(page)).toContainText(new RegExp(cause, 'i'));
    expect(await downloadYaml(page)).toBe(text);
  });
}

test('a file in another encoding is named as such, and is not exported damaged', async ({ page }) => {
  await openFiles(page, { 'a.yaml': Buffer.from(plain, 'latin1') });
  await expect(problems(page)).toContainText('UTF-8');
  await page.getByRole('button', { name: 'Download YAML' }).click();
  await expect(page.getByRole('alert').filter({ hasText: 'Nothing was downloaded' })).toContainText('UTF-8');
});

test('Helm output with a List gives one entry a resource, and other YAML is left in peace', async ({ page }) => {
  const helm = `---\n# Source: demo/templates/off.yaml\n---\napiVersion: v1\nkind: List\nitems:\n  - {apiVersion: v1, kind: ConfigMap, metadata: {name: a}}\n  - apiVersion: v1\n    kind: ConfigMap\n    metadata: {name: b}\n    data:\n      page: |\n        ---\n        text\n---\n`;
  await openFiles(page, { 'out.yaml': helm, 'values.yaml': 'replicas: 2\n' });
  await expect(rows(page)).toHaveText(['ConfigMap a', 'ConfigMap b']);
  await expect(problems(page)).toContainText('No problems');
  expect(await downloadYaml(page)).toBe(helm.slice('---\n'.length));
});

test('a dump from a cluster can be stripped of server fields', async ({ page }) => {
  await openFiles(page, { 'a.yaml': configMap('a', '  uid: 1f2e\n  resourceVersion: "7"\ndata:\n  a: b\n') });
  await page.getByRole('button', { name: 'Remove server fields' }).click();
  expect(await downloadYaml(page)).toBe(configMap('a', 'data:\n  a: b\n'));
});

test('files arrive by drop and by paste', async ({ page }) => {
  await expect(page.getByRole('button', { name: 'New resource' })).toBeVisible();
  await page.evaluate(
    ([dropped, pasted]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([dropped], 'dropped.yaml'));
      document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
      const clipboardData = new DataTransfer();
      clipboardData.setData('text/plain', pasted);
      document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
    },
    [configMap('dropped'), configMap('pasted')],
  );
  await expect(rows(page)).toHaveText(['ConfigMap pasted', 'ConfigMap dropped']);
});

test('resources and files can be added, duplicated, renamed and removed', async ({ page }) => {
  await openFiles(page, { 'a.yaml': configMap('a # first') });
  await chooseFromMenu(page, 'Actions for ConfigMap a', 'Duplicate');
  await expect(rows(page)).toHaveText(['ConfigMap a', 'ConfigMap a-copy']);
  await chooseFromMenu(page, 'Actions for ConfigMap a', 'Remove');
  await chooseFromMenu(page, 'Actions for a.yaml', 'Rename');
  await page.getByLabel('File name').fill('../b.yaml');
  await page.keyboard.press('Enter');
  const { name, bytes } = await downloaded(page, () => page.getByRole('button', { name: 'Download YAML' }).click());
  expect([name, bytes.toString().replace(/^---\n/, '')]).toEqual(['b.yaml', configMap('a-copy # first')]);
  await newResource(page, 'ConfigMap');
  await expect(field(page, '/metadata/name').getByRole('textbox')).toBeFocused();
  await rows(page).last().press('ArrowUp');
  await expect(rows(page).first()).toBeFocused();
});

test('everything exports as one YAML or JSON, and a resource alone', async ({ page, context }) => {
  await openFiles(page, {
    'a.yaml': configMap('a').trim(),
    'b.json': '{"apiVersion": "v1", "kind": "ConfigMap", "metadata": {"name": "b", "generation": 9007199254740993}}',
  });
  expect(await downloadYaml(page)).toBe(`${configMap('a')}---\n${configMap('b', '  generation: 9007199254740993\n')}`);
  const json = (await downloaded(page, () => chooseFromMenu(page, 'Export', 'Everything as JSON'))).bytes.toString();
  expect(JSON.parse(json).items.map(({ metadata }) => metadata.name)).toEqual(['a', 'b']);
  expect(json).toContain('9007199254740993');
  expect((await downloaded(page, () => chooseFromMenu(page, 'Export', 'This resource'))).name).toBe('configmap-a.yaml');
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.getByRole('button', { name: 'Copy YAML' }).click();
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe(configMap('a').trim());
});

test('an added CRD gives a form, and is still there after a reload', async ({ page }) => {
  await page.getByRole('button', { name: 'Add CRDs' }).click();
  await page.getByLabel('Or paste YAML').fill(`${configMap('not-a-crd')}---\n${gadgetCrd()}`);
  await page.getByRole('button', { name: 'Add pasted CRDs' }).click();
  await expect(page.getByRole('list', { name: 'Added CRDs' })).toContainText('gadgets.demo.example.com');
  await expectAccessible(page);
  await page.reload();
  await newResource(page, 'Gadget');
  await expect(page.getByText('Schema: Added')).toBeVisible();
  await field(page, '/spec/colour').getByRole('textbox').fill('red');
  await expect(editorLines(page)).toContainText('colour: red');
});

test('kinds with no schema share one line in Problems', async ({ page }) => {
  const other = (kind) => `apiVersion: example.com/v1\nkind: ${kind}\nmetadata:\n  name: a\n`;
  await openFiles(page, { 'a.yaml': `${other('Widget')}---\n${other('Gizmo')}` });
  await expect(problems(page).getByRole('listitem')).toHaveText([/Widget, Gizmo/]);
});

test('the first screen, the kind picker and the workbench are accessible and fit 1,024 px', async ({ page }) => {
  await page.setViewportSize({ width: 1024, height: 700 });
  await expect(page.getByRole('region', { name: 'cert-manager templates' })).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('button', { name: 'New resource' }).click();
  await expect(page.getByRole('option').first()).toBeVisible();
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await openFiles(page, { 'a.yaml': certificate('web', '  isCa: true\n') });
  await expect(page.locator('.squiggly-error')).toHaveCount(1);
  await expectAccessible(page);
  for (const width of [1024, 1200, 1280]) {
    await page.setViewportSize({ width, height: 700 });
    for (const button of await page.getByRole('banner').getByRole('button').all())
      await expect(button).toBeInViewport({ ratio: 1 });
    await expect(page.getByRole('button', { name: 'Copy YAML' })).toBeInViewport({ ratio: 1 });
  }
});

test('a panel that fails takes no text with it', async ({ page, pageErrors }) => {
  await page.route('**/assets/graph-view-*.js', (route) => route.abort());
  await openFiles(page, { 'a.yaml': plain });
  await page.getByRole('tab', { name: 'Graph' }).click();
  await expect(page.getByText('The Graph view stopped working')).toBeVisible();
  expect(await downloadYaml(page)).toBe(plain);
  pageErrors.length = 0;
});

test('a Helm template stays out of a bundle, and a notice names it', async ({ page, formwork }) => {
  const object = 'apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: a\n';
  await page.goto(formwork.url);
  await openFiles(page, { 'a.yaml': object, 'chart.yaml': `${object}{{- include "labels" . }}\n` });
  expect(await downloadYaml(page)).toBe(object);
  await expect(page.getByText('chart.yaml: It is part of a Helm chart')).toBeVisible();
});

test('keys typed while a dialog is still loading change nothing', async ({ page }) => {
  await page.route('**/assets/field-search-*.js', () => {});
  await openFiles(page, { 'a.yaml': plain });
  await field(page, '/metadata/name').getByRole('textbox').focus();
  await page.keyboard.press('ControlOrMeta+k');
  await page.keyboard.type('labels');
  expect(await downloadYaml(page)).toBe(plain);
});

test('a large file is opened under a notice, which then goes', async ({ page }) => {
  await page.evaluate(() => {
    window.noticesSeen = [];
    const record = () => window.noticesSeen.push(document.querySelector('[data-tone="busy"]')?.textContent);
    new MutationObserver(record).observe(document.body, { childList: true, subtree: true });
  });
  await openFiles(page, { 'large.yaml': configMap('a', `data:\n  text: ${'x'.repeat(600_000)}\n`) });
  expect(await page.evaluate(() => window.noticesSeen)).toContain('Opening files…');
  await expect(page.getByText('Opening files…')).toBeHidden();
});

test('a file is never said to have no problems before it is checked', async ({ page }) => {
  await openFiles(page, { 'good.yaml': configMap('a') });
  await expect(problems(page)).toContainText('No problems');
  await page.evaluate(() => {
    window.verdicts = new Set();
    const record = () => {
      if (document.body.textContent.includes('bad.yaml'))
        window.verdicts.add(document.querySelector('[aria-label="Problems"] > button').textContent);
    };
    new MutationObserver(record).observe(document.body, { childList: true, subtree: true });
  });
  await openFiles(page, { 'bad.yaml': configMap('b', 'data:\n  enabled: no\n') });
  await expect(problems(page).getByRole('button').first()).toHaveText(/1 error$/);
  const verdicts = await page.evaluate(() => [...window.verdicts].join());
  expect(verdicts).toContain('Checking…');
  expect(verdicts).not.toContain('No problems');
});

test("a kind of Kubernetes' own that has no schema asks for a cluster, not a CRD", async ({ page }) => {
  await openFiles(page, { 'a.yaml': 'apiVersion: apps/v2\nkind: Rollout\nmetadata: {name: a}\n' });
  await expect(problems(page)).toContainText('Connect to a cluster to get it.');
  await expect(problems(page).getByRole('button', { name: 'Add CRDs' })).toHaveCount(0);
});
