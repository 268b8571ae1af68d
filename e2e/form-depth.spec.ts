import { downloadWidget, form, input, openWidget, widgetText } from './support/form.ts';
import { clickLineEnd, expectAccessible, field, newResource, problems } from './support/page.ts';
import { expect, test } from './support/test.ts';

const text = { type: 'string' };
const object = (properties) => ({ type: 'object', properties });
const spare = (prefix) => Object.fromEntries([...'abcdefgh'].map((letter) => [prefix + letter, text]));
const stage = object({ name: text, ...spare('s'), runner: object({ image: text, ...spare('r') }) });
const schema = { properties: { owner: text, stages: { type: 'array', items: stage } } };
const stageText = (name) => `\n    - name: ${name}\n      runner:\n        image: ${name}-image`;
const spec = `spec:\n  owner: ann\n  stages:${stageText('build')}${stageText('ship')}`;
const IMAGE = '/spec/stages/1/runner/image';

test('a section opens on its own, and every way to a field outside it leaves it', async ({ page, formwork }) => {
  await openWidget(page, formwork.url, schema, spec);
  const breadcrumb = page.getByRole('navigation', { name: 'Place in the form' });
  const owner = input(page, '/spec/owner');
  const openRunner = async () => {
    await input(page, IMAGE).press('Alt+Enter');
    await expect(owner).toBeHidden();
    await expect(input(page, IMAGE)).toBeFocused();
  };
  await input(page, IMAGE).focus();
  await expect(breadcrumb.getByRole('listitem')).toHaveText(['All fields', /^Stage 2 ship/, 'Runner']);

  await openRunner();
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await expect(owner).toBeVisible();
  await expect(input(page, IMAGE)).toBeFocused();

  await openRunner();
  await breadcrumb.getByRole('button', { name: 'Stage 2' }).click();
  await expect(input(page, '/spec/stages/1/name')).toBeVisible();
  await expect(field(page, '/spec/stages/0')).toBeHidden();
  await page.keyboard.press('ControlOrMeta+k');
  await page.getByRole('combobox', { name: 'Search fields' }).fill('owner');
  await page.keyboard.press('Enter');
  await expect(owner).toBeFocused();

  await openRunner();
  await clickLineEnd(page, 'owner: ann');
  await expect(owner).toBeVisible();
  expect(await downloadWidget(page)).toBe(widgetText(spec));
});

test('one Add serves a run of sections, and an undo keeps the keyboard nearby', async ({ page, formwork }) => {
  await openWidget(page, formwork.url, schema, spec);
  const add = field(page, '/spec/stages/1').getByRole('button', { name: /^Add field/ });
  await expect(add).toHaveAccessibleName('Add field to Runner or Stage 2');
  await add.click();
  await page.keyboard.type('sb\n');
  await expect(input(page, '/spec/stages/1/sb')).toBeFocused();
  await page.keyboard.type('x');
  expect(await downloadWidget(page)).toBe(widgetText(spec.replace('name: ship', 'name: ship\n      sb: x')));

  const addStage = page.getByRole('button', { name: 'Add stage' });
  await addStage.click();
  await expect(input(page, '/spec/stages/2/name')).toBeFocused();
  await page.keyboard.press('ControlOrMeta+z');
  await expect(input(page, '/spec/stages/1/name')).toBeFocused();

  await addStage.click();
  await input(page, '/spec/stages/2/name').press('Alt+Enter');
  await expect(addStage).toBeHidden();
  await page.keyboard.press('ControlOrMeta+z');
  await expect(addStage).toBeFocused();
});

test('a new object opens calm, and a required field turns red once it is skipped', async ({ page, formwork }) => {
  await page.goto(formwork.url);
  await newResource(page, 'Certificate');
  await expect(input(page, '/metadata/name')).toBeFocused();
  await expect(problems(page)).toContainText(/error/i);
  await expect(problems(page).getByRole('list')).toBeHidden();
  const secretName = input(page, '/spec/secretName');
  await expect(form(page)).toContainText('Say what the certificate is for');
  await expect(secretName).toHaveAttribute('placeholder', 'e.g. web-tls');
  await expect(input(page, '/spec/issuerRef/name')).toBeVisible();
  await input(page, '/spec/issuerRef/name').fill('ca');
  await expect(field(page, '/spec/secretName')).toContainText('required');
  await expect(form(page).locator('[aria-invalid=true], [data-severity=error]')).toHaveCount(0);
  await secretName.press('Tab');
  await expect(secretName).toHaveAttribute('aria-invalid', 'true');
});
