import { everyShape } from './support/every-shape.ts';
import { downloadWidget, input, openWidget, widgetText } from './support/form.ts';
import { field } from './support/page.ts';
import { expect, test } from './support/test.ts';

const text = { type: 'string' };

async function pick(page, query) {
  await page.keyboard.press('ControlOrMeta+k');
  await page.getByRole('combobox', { name: 'Search fields' }).fill(query);
  await page.keyboard.press('Enter');
}

test('search reaches one key of a long map', async ({ page, formwork }) => {
  const entries = Array.from({ length: 300 }, (_, index) => `\n    key${index}: x`).join('');
  const data = { type: 'object', additionalProperties: text };
  await openWidget(page, formwork.url, { properties: { data } }, `spec:\n  data:${entries}`);
  await pick(page, '.spec.data.key250');
  await expect(input(page, '/spec/data/key250')).toBeFocused();
});

test('search asks for the key of an empty map', async ({ page, formwork }) => {
  const pools = { type: 'object', additionalProperties: { type: 'object', properties: { size: text } } };
  await openWidget(page, formwork.url, { properties: { pools } }, 'spec: {}');
  await pick(page, 'size');
  await expect(field(page, '/spec/pools').getByLabel('New key')).toBeFocused();
  await page.keyboard.type('small\n');
  await expect(input(page, '/spec/pools/small/size')).toBeFocused();
  await page.keyboard.type('s');
  expect(await downloadWidget(page)).toBe(widgetText('spec:\n  pools:\n    small:\n      size: s'));
});

test('search stays in the focused item, and an unset affinity group gets the keyboard but no YAML', async ({
  page,
  formwork,
}) => {
  const spec = 'spec:\n  stages:\n    - name: a\n      retries: 1\n    - name: b';
  await openWidget(page, formwork.url, everyShape, spec);
  await input(page, '/spec/stages/1/name').focus();
  await pick(page, 'podAntiAffinity');
  await expect(page.getByRole('button', { name: 'Add rule' })).toBeFocused();
  expect(await downloadWidget(page)).toBe(widgetText(spec));

  await input(page, '/spec/stages/1/name').focus();
  await pick(page, 'retries');
  await expect(input(page, '/spec/stages/1/retries')).toBeFocused();
  await page.keyboard.type('2');
  expect(await downloadWidget(page)).toBe(widgetText(`${spec}\n      retries: 2`));

  await input(page, '/spec/stages/1/retries').press('ControlOrMeta+k');
  const selected = page.getByRole('option').and(page.locator('[data-combobox-selected]'));
  await expect(selected).toHaveText(await page.getByRole('option').first().textContent());
  await page.keyboard.press('ArrowDown');
  await expect(selected).toHaveText(await page.getByRole('option').nth(1).textContent());
  await page.keyboard.press('Escape');
  await expect(input(page, '/spec/stages/1/retries')).toBeFocused();
});
