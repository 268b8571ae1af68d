import { downloaded, field, openFiles } from './support/page.ts';
import { expect, test } from './support/test.ts';

const APP = `apiVersion: v1
kind: ConfigMap
metadata:
  name: shop
data:
  colour: red # as in the logo
---
apiVersion: v1
kind: Secret
metadata:
  name: token
stringData:
  token: hunter2
`;

test('the YAML pane shows code that follows each edit, and no Secret value', async ({ page, formwork }) => {
  await page.goto(formwork.url);
  await openFiles(page, { 'app.yaml': APP });
  const code = page.getByRole('region', { name: 'Code' });
  const show = async (language: string) => {
    await page.getByRole('button', { name: /^Language:/ }).click();
    await page.getByRole('menuitem', { name: language, exact: true }).click();
  };
  await show('Pulumi TypeScript');
  await expect(code).toContainText(/colour:\s"red",\s\/\/\sas\sin\sthe\slogo/);
  await expect(page.getByRole('button', { name: /^Copy/ })).toHaveAccessibleName('Copy Code');
  await field(page, '/data/colour').getByRole('textbox').fill('blue');
  await expect(code).toContainText(/colour:\s"blue"/);

  await code.getByText('File', { exact: true }).click();
  const { name, bytes } = await downloaded(page, () => page.getByRole('button', { name: 'Download Code' }).click());
  expect([name, bytes.toString()]).toEqual(['index.ts', expect.stringMatching(/requireSecret[\s\S]*"blue"/)]);
  expect(bytes.toString()).not.toContain('hunter2');

  await openFiles(page, {
    'big.yaml': 'apiVersion: a.io/v1\nkind: A\nmetadata: {name: a}\nspec: {size: 9007199254740993}\n',
  });
  await expect(code).toContainText('This cannot be written as Pulumi TypeScript');
  await show('Terraform');
  await expect(code).toContainText('9007199254740993');
});
