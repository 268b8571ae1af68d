import { downloadYaml, expectAccessible, field, problems, resourceList } from './support/page.ts';
import { expect, test } from './support/test.ts';

const section = (page, name) => page.getByRole('region', { name, exact: true });
const showTab = (page, name) => page.getByRole('tab', { name }).click();

async function openComposition(page, template, group?) {
  await page.getByRole('button', { name: template }).first().click();
  if (group) {
    await page.getByRole('textbox', { name: 'API group' }).fill(group);
    await page.keyboard.press('Enter');
  }
  await resourceList(page)
    .getByRole('button', { name: /^Composition / })
    .click();
  await showTab(page, 'Explain');
}

test.beforeEach(({ page, formwork }) => page.goto(formwork.url));

test('a Composition shows what it makes, and a patch is mended from the paths of the two schemas', async ({ page }) => {
  await openComposition(page, /A new platform API/, 'acme.example.org');
  const deployment = section(page, 'deployment · Deployment');
  const replicas = deployment.getByRole('row', { name: /^spec\.replicas/ });
  await expect(replicas).toContainText('3');
  await expect(deployment).toContainText('A valid Deployment.');
  await expectAccessible(page);
  await page.setViewportSize({ width: 1024, height: 768 });
  const overflow = () =>
    deployment.getByRole('table').evaluate((table) => table.offsetWidth - table.parentElement.clientWidth);
  await expect.poll(overflow).toBe(0);

  await page.getByLabel('Composite', { exact: true }).selectOption('One that I fill in');
  await expect(replicas).toContainText('1');
  await field(page, '/spec/image').getByRole('textbox').fill('');
  await expect(deployment).toContainText(/containers\[0\]\.image: .*required/);

  await replicas.getByRole('button', { name: /From spec\.size/ }).click();
  const source = field(page, '/spec/pipeline/0/input/resources/0/patches/3/fromFieldPath').getByRole('combobox');
  await source.fill('spec.siz');
  await expect(problems(page)).toContainText('WebApp has no field "siz" in spec');
  await source.fill('spec.');
  await page.getByRole('option', { name: /^spec\.size/ }).click();
  expect(await downloadYaml(page)).toContain('fromFieldPath: spec.size\n');
});

test("the status simulator gives the function's own condition, and fits a narrow window", async ({ page }) => {
  await page.setViewportSize({ width: 1024, height: 600 });
  await openComposition(page, /Composition that reports status/);
  await expect(page.getByRole('tabpanel')).toContainText('StatusTransformationSuccess=True, with the reason Available');
  expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(600);
  await page.getByText('with the reason Available').scrollIntoViewIfNeeded();
});
