import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { startFormwork } from './support/formwork.ts';
import { expectAccessible, field, newResource, problems } from './support/page.ts';
import { test as base, expect } from './support/test.ts';

const FILES = {
  'app/account.yaml': 'apiVersion: v1\nkind: ServiceAccount\nmetadata:\n  name: shop\n',
  'app/app.env': 'A=1\n',
  'app/kustomization.yaml': 'configMapGenerator:\n  - name: shop\n    envs: []\n',
  'chart/Chart.yaml': 'apiVersion: v2\nname: shop\nversion: 1.0.0\n',
  'chart/values.schema.json': '{"properties": {"pods": {"$ref": "#/$defs/few"}}, "$defs": {"few": {"maximum": 5}}}',
  'chart/values.yaml': '# -- How many to run\npods: 1\nkind: Deployment\ncolour: red\n',
  'chart/values-prod.yaml': '# Production\n',
};

const test = base.extend<{ repo: { open(name: string): Promise<unknown>; read(name: string): string } }>({
  repo: async ({ page }, use, info) => {
    const folder = info.outputPath('repo');
    for (const [name, text] of Object.entries(FILES)) {
      mkdirSync(dirname(join(folder, name)), { recursive: true });
      writeFileSync(join(folder, name), text);
    }
    const server = await startFormwork([folder]);
    await use({
      open: (name) => page.goto(`${server.url}&file=${name}`),
      read: (name) => readFileSync(join(folder, name), 'utf8'),
    });
    await server.stop();
  },
});

test("a file of values shows the chart's help and defaults, and holds only what was typed", async ({ page, repo }) => {
  await repo.open('chart/values-prod.yaml');
  await page.getByRole('button', { name: 'Set values' }).click();
  const pods = field(page, '/pods');
  await expect(pods).toContainText('How many to run');
  await expect(field(page, '/kind').getByRole('textbox')).toHaveAttribute('placeholder', 'Deployment (default)');
  await pods.getByRole('textbox').fill('9');
  await expect(pods).toContainText('must be at most 5');
  await expectAccessible(page);
  await pods.getByRole('textbox').fill('3');
  await page.keyboard.press('ControlOrMeta+s');
  await expect.poll(() => repo.read('chart/values-prod.yaml')).toBe('# Production\npods: 3\n');
});

test('a kustomization picks its files, opens them, and is offered a new one', async ({ page, repo }) => {
  await repo.open('app/kustomization.yaml');
  const options = page.getByRole('listbox').getByRole('option');
  await field(page, '/configMapGenerator/0/envs/0').getByRole('combobox').click();
  await options.filter({ hasText: 'app.env' }).click();
  await field(page, '/resources/0').getByRole('combobox').click();
  await expect(options).toHaveText([/^account\.yaml/]);
  await options.click();
  await page.keyboard.press('ControlOrMeta+s');
  await page.getByRole('button', { name: 'Open app/account.yaml' }).click();
  await expect(page.getByRole('heading', { name: 'ServiceAccount shop' })).toBeVisible();

  await newResource(page, 'ConfigMap');
  await page.keyboard.press('ControlOrMeta+s');
  await expect(page.getByLabel('List it in app/kustomization.yaml')).toBeChecked();
  await page.getByLabel('File name').press('Enter');
  await expect
    .poll(() => repo.read('app/kustomization.yaml'))
    .toBe(
      'resources:\n  - account.yaml\n  - configmap.yaml\nconfigMapGenerator:\n  - name: shop\n    envs:\n      - app.env\n',
    );
});

test('a file that is left out is listed once, even by a double click', async ({ page, repo }) => {
  await repo.open('app/kustomization.yaml');
  await problems(page).getByRole('button', { name: 'Add to kustomization.yaml' }).dblclick();
  await page.keyboard.press('ControlOrMeta+s');
  await expect.poll(() => repo.read('app/kustomization.yaml').match(/account\.yaml/g)).toEqual(['account.yaml']);
});
