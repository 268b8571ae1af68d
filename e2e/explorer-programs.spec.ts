import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { devNull } from 'node:os';
import { dirname, join } from 'node:path';
import { startFormwork } from './support/formwork.ts';
import { expectAccessible, field, problems, resourceList } from './support/page.ts';
import { test as base, expect } from './support/test.ts';

const object = (kind, name, rest = '') => `apiVersion: v1\nkind: ${kind}\nmetadata:\n  name: ${name}\n${rest}`;
const secret = (password) => object('Secret', 'db', `stringData:\n  password: ${password}\n`);
const FILES = {
  'base/account.yaml': object('ServiceAccount', 'shop'),
  'base/kustomization.yaml': 'resources: [account.yaml, secret.yaml]\n',
  'base/secret.yaml': secret('old-horse'),
  'prod/kustomization.yaml': 'namespace: prod\nresources: [../base]\n',
  ...Object.fromEntries(
    Array.from({ length: 40 }, (_, i) => [
      `teams/team-${i}/map.yaml`,
      object('ConfigMap', `team-${i}`, i < 3 ? 'colour: red\n' : ''),
    ]),
  ),
};

const test = base.extend<{ url: string }>({
  url: async ({ page }, use, info) => {
    const folder = info.outputPath('repo');
    for (const [name, text] of Object.entries(FILES)) {
      mkdirSync(dirname(join(folder, name)), { recursive: true });
      writeFileSync(join(folder, name), text);
    }
    for (const args of ['init', 'add .', '-c user.name=test -c user.email=test@example.com commit -m First'])
      execFileSync('git', args.split(' '), {
        cwd: folder,
        env: { ...process.env, GIT_CONFIG_GLOBAL: devNull },
        stdio: 'pipe',
      });
    writeFileSync(join(folder, 'base/secret.yaml'), secret('new-horse'));
    const server = await startFormwork([folder]);
    await page.goto(server.url);
    await use(server.url);
    await server.stop();
  },
});

const row = (page, name) => resourceList(page).getByRole('button', { name });
const title = (page) => page.getByRole('region', { name: 'Resource', exact: true }).getByRole('heading', { level: 2 });

test('the tree, the search, the URL and Problems lead to a resource', async ({ page, context, url }) => {
  await expect(row(page, /^teams/)).toHaveAccessibleName('teams 3 errors');
  await row(page, /^ServiceAccount shop/).focus();
  for (const key of ['End', 'ArrowRight', 'ArrowDown', 'ArrowRight', 'ArrowDown']) await page.keyboard.press(key);
  await expect(row(page, /^ConfigMap team-0/)).toBeFocused();
  await expect(title(page)).toHaveText('ConfigMap team-0');

  await expect(problems(page).getByRole('listitem')).toHaveText([/teams\/team-0\/map\.yaml:5 2 more like this/]);
  await problems(page).getByRole('button', { name: '2 more like this' }).click();
  await expect(problems(page).getByRole('listitem')).toHaveCount(3);
  await problems(page).getByRole('radio', { name: 'Selection' }).check();
  await expect(problems(page).getByRole('listitem')).toHaveCount(1);
  await row(page, 'Only files with problems').click();
  await expect(row(page, /^map\.yaml/)).toHaveCount(3);
  await expect(row(page, /^base/)).toBeHidden();
  await expectAccessible(page);

  await page.keyboard.press('ControlOrMeta+p');
  await page.getByRole('dialog').locator('input').fill('team-27');
  await expect(page.getByRole('option', { name: /Text$/ })).toHaveText(/name: team-27/);
  await page.keyboard.press('Enter');
  await expect(title(page)).toHaveText('ConfigMap team-27');
  await page.getByRole('tab', { name: 'Reference' }).click();
  await expect(page).toHaveURL(/#file=teams\/team-27\/map\.yaml&resource=ConfigMap\/team-27&tab=reference$/);

  const other = await context.newPage();
  await other.goto(`${url}&${new URL(page.url()).hash.slice(1)}`);
  await expect(other.getByRole('tab', { name: 'Reference' })).toHaveAttribute('aria-selected', 'true');
  await expect(other).toHaveURL(page.url());
  await other.goto(`${new URL(url).origin}/#file=none.yaml`);
  await expect(other.getByText('The link names a file that is not open')).toBeVisible();
  await other.close();

  await page.goBack();
  await expect(page.getByRole('tab', { name: 'Form' })).toHaveAttribute('aria-selected', 'true');
  await page.goBack();
  await expect(title(page)).toHaveText('ConfigMap team-0');
});

test('Changes shows what differs from HEAD, saved or not, and what that builds', async ({ page, url: _ }) => {
  await field(page, '/metadata/name').getByRole('textbox').fill('store');
  await page.keyboard.press('ControlOrMeta+s');
  await expect(resourceList(page).getByLabel('Not committed')).toHaveCount(2);
  await field(page, '/metadata/name').getByRole('textbox').fill('market');
  await row(page, 'Only changed files').click();
  await expect(row(page, /^\w+\.yaml/)).toHaveText(['account.yaml', 'secret.yaml']);

  await row(page, 'Changes 2 files').click();
  const dialog = page.getByRole('dialog', { name: 'Changes' });
  const lines = (name) => dialog.getByRole('figure', { name: `Changes in ${name}` }).locator('ins, del');
  await expect(lines('base/account.yaml')).toHaveText(['name: shop', 'name: market']);
  await expect(lines('Secret prod/db of prod')).toHaveText(['password: ••••••', 'password: •••••• (new value)']);
  await expect(dialog.getByRole('button', { name: 'ServiceAccount prod/shop Removed' })).toBeVisible();
  await expect(dialog).not.toContainText('horse');
  await expectAccessible(page);
  await dialog.getByRole('button', { name: 'Reveal secret values' }).first().click();
  await expect(lines('base/secret.yaml')).toHaveText(['password: old-horse', 'password: new-horse']);
});
