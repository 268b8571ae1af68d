import { clickLineEnd, downloadYaml, editorLines, field, newResource, openFiles, problems } from './support/page.ts';
import { certificate, configMap, gadgetCrd } from './support/samples.ts';
import { expect, test } from './support/test.ts';

test.beforeEach(({ page, formwork }) => page.goto(formwork.url));

test('the editor, the checker and the fonts work with every other origin cut off', async ({
  page,
  context,
  formwork,
}) => {
  await context.route(
    (url) => url.origin !== formwork.origin,
    (route) => route.abort(),
  );
  await page.reload();
  await openFiles(page, { 'a.yaml': certificate('web', '  isCa: true\n') });
  await expect(editorLines(page)).toContainText('secretName');
  await expect(problems(page)).toContainText('isCA');
  await expect(page.locator('.squiggly-error')).toHaveCount(1);
  await expect
    .poll(() =>
      page.evaluate(() =>
        [...document.fonts]
          .filter((font) => font.status === 'loaded')
          .map((font) => font.family)
          .join(),
      ),
    )
    .toMatch(/Inter.*JetBrains/);
});

test('form and editor follow each other, share one undo history, and keep CRLF', async ({ page }) => {
  const original = certificate('web').replaceAll('\n', '\r\n');
  await openFiles(page, { 'a.yaml': original });
  const name = field(page, '/metadata/name').getByRole('textbox');
  await name.press('End');
  await name.pressSequentially('site');
  await expect(editorLines(page)).toContainText('name: website');
  await clickLineEnd(page, 'name: website');
  await page.keyboard.type('s\nnamespace: apps');
  await expect(name).toHaveValue('websites');
  expect(await downloadYaml(page)).toBe(original.replace('name: web', 'name: websites\r\n  namespace: apps'));

  await name.focus();
  await expect(async () => {
    await page.keyboard.press('ControlOrMeta+z');
    expect(await name.inputValue()).toBe('website');
  }).toPass({ timeout: 5000 });
  await clickLineEnd(page, 'kind: Certificate');
  await page.keyboard.press('ControlOrMeta+z');
  await expect(name).toHaveValue('web');
  expect(await downloadYaml(page)).toBe(original);
  await page.keyboard.press('ControlOrMeta+Shift+z');
  await expect(editorLines(page)).toContainText('name: website');
});

test('keys and enum values are completed in half-typed YAML', async ({ page }) => {
  await openFiles(page, { 'a.yaml': certificate('web') });
  await clickLineEnd(page, 'secretName');
  for (const [typed, offered] of [
    ['\nprivateK', 'privateKey'],
    ['algor', 'algorithm'],
    ['ECD', 'ECDSA'],
  ]) {
    await page.keyboard.type(typed, { delay: 30 });
    await expect(page.locator('.suggest-widget.visible .monaco-list-row').first()).toContainText(offered);
    await page.keyboard.press('ArrowDown');
    await expect(page.locator('.suggest-widget.visible .monaco-list-row.focused')).toContainText(offered);
    await page.keyboard.press('Enter');
  }
  expect(await downloadYaml(page)).toContain('web-tls\n  privateKey:\n    algorithm: ECDSA\n  dnsNames:');
});

test('Enter keeps what was typed while no suggestion is chosen', async ({ page }) => {
  await openFiles(page, { 'a.yaml': certificate('web', '  duration: 100h\n') });
  for (const typed of ['8h', '1h', '2h', '72h']) {
    await clickLineEnd(page, 'duration');
    await page.keyboard.press('Shift+Home');
    await page.keyboard.type(`duration: ${typed.slice(0, -1)}`, { delay: 30 });
    await expect(page.locator('.suggest-widget.visible .monaco-list-row').first()).toBeVisible();
    await page.keyboard.type('h\n');
    expect(await downloadYaml(page)).toContain(`  duration: ${typed}\n  \n`);
  }
});

test("a key's help shows on hover, as text but for its code and web links", async ({ page }) => {
  const text = 'See <img src=x onerror=alert(1)>, **this** and [that](command:undo),';
  const description = `${text} then \`a<b>\` or [the guide](https://example.com/a).`;
  await openFiles(page, {
    'gadget.yaml': 'apiVersion: demo.example.com/v1\nkind: Gadget\nmetadata:\n  name: g\nspec:\n  colour: red\n',
    'crd.yaml': gadgetCrd(description),
  });
  const hover = page.locator('.monaco-hover:not(.hidden)');
  // An editor that is still starting can miss one move of the pointer.
  await expect(async () => {
    await page.mouse.move(0, 0);
    await editorLines(page).getByText('colour', { exact: true }).hover();
    await expect(hover).toBeVisible({ timeout: 2000 });
  }).toPass({ timeout: 15_000 });
  await expect(hover).toContainText(`${text} then a<b> or the guide.`);
  await expect(hover.locator('code')).toHaveText('a<b>');
  await expect(hover.locator('a[data-href], img')).toHaveAttribute('data-href', 'https://example.com/a');
});

test('the cursor reveals its field, and the focused field lights its lines', async ({ page }) => {
  await openFiles(page, {
    'a.yaml': `${configMap('first')}---\n${certificate('web', '  subject:\n    serialNumber: s1\n')}`,
  });
  await clickLineEnd(page, 'serialNumber');
  await expect(field(page, '/spec/subject/serialNumber')).toBeInViewport();
  await field(page, '/metadata/name').getByRole('textbox').focus();
  const lit = page.locator('.fw-lit-lines');
  await expect(lit).toHaveCount(1);
  const line = editorLines(page).locator('.view-line', { hasText: 'name: web' }).first();
  expect((await lit.boundingBox())?.y).toBe((await line.boundingBox())?.y);
});

test('a new resource in a new file leaves no lines lit but those of the focused field', async ({ page }) => {
  await openFiles(page, { 'a.yaml': certificate('web') });
  await expect(editorLines(page)).toContainText('secretName');
  await newResource(page, 'Certificate');
  await expect(page.locator('.fw-lit-lines')).toHaveCount(1);
  await clickLineEnd(page, 'kind: Certificate');
  await expect(page.locator('.fw-lit-lines')).toHaveCount(0);
});

test('a quick fix made in the form leaves the keyboard on the fixed field', async ({ page }) => {
  await openFiles(page, { 'a.yaml': certificate('web', '  commonNme: web\n') });
  await field(page, '/spec/commonNme').getByRole('button', { name: 'Rename to commonName' }).press('Enter');
  await expect(field(page, '/spec/commonName').getByRole('textbox')).toBeFocused();
});

test('a quick fix is one step, in the editor and in Problems', async ({ page }) => {
  await openFiles(page, { 'a.yaml': certificate('web', '  isCa: true\n  commonName: no\n') });
  await expect(page.locator('.squiggly-error')).toHaveCount(2);
  await clickLineEnd(page, 'isCa');
  await page.keyboard.press('ControlOrMeta+.');
  await expect(page.locator('.action-widget').first()).toContainText('isCA');
  const title = page.locator('.action-widget .action .title').first();
  expect(await title.evaluate((element) => element.scrollWidth - element.clientWidth)).toBe(0);
  await page.keyboard.press('Enter');
  await expect(editorLines(page)).toContainText('isCA: true');
  await problems(page).getByRole('button', { name: /quot/i }).click();
  expect(await downloadYaml(page)).toBe(certificate('web', '  isCA: true\n  commonName: "no"\n'));
});

test('Escape, then Tab, leaves the editor', async ({ page }) => {
  await openFiles(page, { 'a.yaml': configMap('a') });
  await clickLineEnd(page, 'kind');
  await page.keyboard.press('Escape');
  await page.keyboard.press('Tab');
  await expect(problems(page).getByRole('button').first()).toBeFocused();
  expect(await downloadYaml(page)).toBe(configMap('a'));
});

test('Enter in a list item goes on under its first key', async ({ page }) => {
  await openFiles(page, { 'a.yaml': 'steps:\n  - name: one\n' });
  await clickLineEnd(page, 'name: one');
  // Monaco applies the rules only to a line that it has had time to read.
  await page.keyboard.type('\nrun: |\nmake', { delay: 60 });
  expect(await downloadYaml(page)).toBe('steps:\n  - name: one\n    run: |\n      make\n');
});

test('"Go to line" brings back the YAML that the graph of a narrow window hides', async ({ page, formwork }) => {
  await page.setViewportSize({ width: 1024, height: 768 });
  await page.goto(formwork.url);
  await openFiles(page, { 'a.yaml': 'apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: a\n---\nkind: [\n' });
  await expect(editorLines(page)).toBeVisible();
  await page.getByRole('tab', { name: 'Graph' }).click();
  await expect(editorLines(page)).toBeHidden();
  await page.getByRole('button', { name: 'Go to line' }).click();
  await expect(page.getByRole('region', { name: 'YAML' }).getByRole('textbox')).toBeFocused();
});
