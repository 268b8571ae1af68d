import { clickLineEnd, editorLines, expectAccessible, field, openFiles, problems } from './support/page.ts';
import { certificate, configMap, gadgetCrd } from './support/samples.ts';
import { expect, test } from './support/test.ts';

test.beforeEach(({ page, formwork }) => page.goto(formwork.url));

test('? lists the keys, unless it is typed into a field', async ({ page }) => {
  await openFiles(page, { 'a.yaml': configMap('a') });
  const name = field(page, '/metadata/name').getByRole('textbox');
  await name.press('End');
  await name.press('?');
  await expect(name).toHaveValue('a?');
  await name.press('ControlOrMeta+Enter');
  await expect(page.getByText('No cluster is connected')).toBeVisible();

  const tab = page.getByRole('tab', { name: 'Form' });
  await tab.press('Shift+?');
  await expect(page.getByRole('dialog', { name: 'Keyboard shortcuts' })).toContainText(/Preview changes(Ctrl|⌘)Enter/);
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await expect(tab).toBeFocused();
});

test('neither Problems nor a notice hides the field being typed in, or the YAML', async ({ page }) => {
  await page.setViewportSize({ width: 1024, height: 500 });
  const issuer =
    'apiVersion: cert-manager.io/v1\nkind: ClusterIssuer\nmetadata:\n  name: letsencrypt\nspec:\n  selfSigned: {}\n';
  await openFiles(page, { 'a.yaml': `${certificate('web', '  subject:\n    serialNumber: s1\n')}---\n${issuer}` });
  await expect(problems(page)).toContainText('No problems');
  const input = field(page, '/spec/secretName').locator('input').first();
  await input.focus();
  await input.evaluate((element) => {
    element.style.scrollMarginBottom = '0';
    element.scrollIntoView({ block: 'end' });
  });
  await page.keyboard.type('_');
  await expect(problems(page).getByRole('listitem').first()).toBeVisible();
  await expect(input).toBeInViewport({ ratio: 0.95 });

  await page.keyboard.press('ControlOrMeta+Enter');
  const notice = await page.getByRole('status').filter({ hasText: 'No cluster is connected' }).boundingBox();
  const main = await page.getByRole('main').boundingBox();
  expect(notice.x + notice.width).toBeLessThanOrEqual(main.x);
});

test('long lines wrap on request, also after a reload', async ({ page }) => {
  await openFiles(page, { 'a.yaml': configMap('a', `data:\n  text: ${'word '.repeat(40)}last\n`) });
  await clickLineEnd(page, 'kind');
  const end = editorLines(page).locator('.view-line', { hasText: 'last' });
  await expect(end).toContainText('text:');
  await page.getByRole('button', { name: 'Wrap long lines' }).click();
  await expect(end).not.toContainText('text:');
  await page.reload();
  await expect(end).not.toContainText('text:');
});

test("the form and Reference show a description's code and links, and Reference folds a rule's CEL", async ({
  page,
}) => {
  const rule = 'x-kubernetes-validations: [{rule: "size(self) < 9", message: Keep it short.}], ';
  const fields = Array.from({ length: 60 }, (_, i) => `                tint${i}: {type: string}\n`).join('');
  await openFiles(page, {
    'gadget.yaml': 'apiVersion: demo.example.com/v1\nkind: Gadget\nmetadata:\n  name: g\nspec:\n  colour: red\n',
    'crd.yaml':
      gadgetCrd('Such as `red`, <b>or</b> [another](https://example.com/).').replace('description:', `${rule}$&`) +
      fields,
  });
  const view = page.getByRole('tabpanel');
  const expectHelp = async () => {
    await expect(view).toContainText('Such as red, <b>or</b> another.');
    await expect(view.getByRole('link', { name: 'another' })).toHaveAttribute('href', 'https://example.com/');
  };
  await expectHelp();
  await page.getByRole('tab', { name: 'Reference' }).click();
  await page.getByRole('button', { name: /^colour/ }).click();
  await expectHelp();
  await expect(view.getByText('size(self) < 9')).toBeHidden();
  await view.getByText('Keep it short.').press('Enter');
  await expect(view.getByText('size(self) < 9')).toBeVisible();

  await page.getByLabel('Filter fields').fill('spec.tint');
  await expect(view).toContainText('First 50 of 60');
  await page.getByRole('button', { name: 'Show more (10 left)' }).click();
  await expect(view.getByRole('button', { name: /^spec\.tint/ })).toHaveCount(60);
});
