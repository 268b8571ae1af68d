import type { Page } from '@playwright/test';
import { type Sandbox, startSandbox } from '../apps/api/src/sandbox/start-sandbox.ts';
import { kubectlFor } from '../apps/api/test/apply/objects.ts';
import certManager from '../packages/packs/src/cert-manager/pack.ts';
import { input, type } from './support/form.ts';
import { startFormwork } from './support/formwork.ts';
import { downloadYaml, expectAccessible, newResource, problems } from './support/page.ts';
import { expect, test } from './support/test.ts';

let sandbox: Sandbox;
let server: Awaited<ReturnType<typeof startFormwork>>;

test.beforeAll(async () => {
  sandbox = await startSandbox({ crds: certManager.crds });
  server = await startFormwork(['--kubeconfig', sandbox.kubeconfig]);
});

test.afterAll(async () => {
  await server?.stop();
  await sandbox?.stop();
});

test.beforeEach(({ page }) => page.goto(server.url));

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const answer = (page: Page, name: string) => page.getByRole('dialog').getByRole('textbox', { name, exact: true });

async function applyAll(page: Page, count: number) {
  await expect(problems(page)).toContainText('No problems');
  await button(page, 'Apply to sandbox').click();
  await expect(page.getByRole('dialog').getByRole('heading', { level: 2 })).toHaveText(`Applied ${count} resources`);
  const panel = await page.getByRole('dialog').boundingBox();
  const yaml = await page.getByRole('region', { name: 'YAML' }).boundingBox();
  expect(yaml?.y).toBeGreaterThanOrEqual(Math.floor(panel.y + panel.height));
  return kubectlFor(sandbox);
}

test('a template makes a web app of four answers, and the cluster takes it', async ({ page }) => {
  await page.getByRole('button', { name: /^Web app by Ingress/ }).dblclick();
  await answer(page, 'Name').fill('no');
  await answer(page, 'Image').fill('nginx:1.29');
  await answer(page, 'Port').fill('80');
  await answer(page, 'Host').fill('https://shop.example.com');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('dialog')).toContainText('without https://');
  await expectAccessible(page);
  await answer(page, 'Host').fill('shop.example.com');
  await page.keyboard.press('Enter');

  await test.step("the Deployment's empty Explain leads to the Ingress's", async () => {
    await page.getByRole('tab', { name: 'Explain' }).click();
    await button(page, 'Explain Ingress no').click();
    await expect(page.getByLabel('URL')).toHaveValue('https://shop.example.com/');
  });

  await test.step('a preview shows every new object, and a long diff keeps its name above it', async () => {
    await button(page, 'Preview changes').click();
    const rows = page.getByRole('list', { name: 'Results' }).getByRole('listitem');
    await expect(button(page, 'Apply these changes')).toBeVisible();
    await expect(rows.nth(3)).toBeInViewport();
    const deployment = rows.filter({ hasText: 'Deployment no' });
    await deployment.getByRole('button', { name: 'Diff' }).click();
    await deployment.locator('ins').last().scrollIntoViewIfNeeded();
    await expect(deployment.getByRole('button', { name: 'Deployment no' })).toBeInViewport();
  });

  const kubectl = await applyAll(page, 4);
  expect(kubectl.get('deployment', 'no').spec.template.spec.containers).toMatchObject([
    { image: 'nginx:1.29', ports: [{ containerPort: 80 }] },
  ]);
  expect(kubectl.get('ingress', 'no').spec.tls).toEqual([{ hosts: ['shop.example.com'], secretName: 'no-tls' }]);
});

test('actions grow a Deployment into a web app, each in one undo step', async ({ page }) => {
  await newResource(page, 'Deployment');
  await type(page, '/metadata/name', 'blog');
  await type(page, '/spec/template/spec/containers/0/image', 'ghost:6');
  const bare = await downloadYaml(page);
  await button(page, 'Autoscale').click();
  await answer(page, 'Fewest pods').fill('9');
  await page.keyboard.press('Enter');
  await expect(answer(page, 'Most pods')).toHaveAttribute('aria-invalid', 'true');
  await answer(page, 'Fewest pods').fill('2');
  await button(page, 'Add').click();
  await expect(input(page, '/spec/scaleTargetRef/name')).toHaveValue('blog');
  await page.keyboard.press('ControlOrMeta+z');
  expect(await downloadYaml(page)).toBe(bare);

  await button(page, 'Expose').dblclick();
  await expect(page.getByRole('heading', { name: 'Service blog' })).toBeFocused();
  await type(page, '/spec/ports/0/targetPort', 'htp');
  await problems(page).getByRole('button', { name: 'Set targetPort to http' }).press('Enter');
  await expect(problems(page).getByRole('button', { name: /No problems/ })).toBeFocused();
  await button(page, 'Add a route').click();
  await answer(page, 'Host').fill('blog.example.com');
  await button(page, 'Add').click();
  await button(page, 'Add TLS').click();
  await button(page, 'Add').click();

  const kubectl = await applyAll(page, 4);
  const { metadata, spec } = kubectl.get('ingress', 'blog');
  expect(spec.rules[0].http.paths[0].backend.service).toEqual({ name: 'blog', port: { number: 8080 } });
  expect(kubectl.has('issuer', metadata.annotations['cert-manager.io/issuer'])).toBe(true);
});
