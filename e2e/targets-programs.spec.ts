import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Page } from '@playwright/test';
import { startSandbox } from '../apps/api/src/sandbox/start-sandbox.ts';
import { kubectlFor } from '../apps/api/test/apply/objects.ts';
import { startFormwork } from './support/formwork.ts';
import { downloaded, expectAccessible, field, resourceList } from './support/page.ts';
import { expect, test } from './support/test.ts';

const KUSTOMIZATION = 'apiVersion: kustomize.config.k8s.io/v1beta1\nkind: Kustomization\n';
const HEAD = 'apiVersion: apps/v1\nkind: Deployment\nmetadata:\n  name: shop\nspec:\n';
const FILES = {
  'base/shop.yaml': `${HEAD}  replicas: 1
  selector:
    matchLabels: {app: shop}
  template:
    metadata:
      labels: {app: shop}
    spec:
      containers:
        - name: web
          image: shop:1
`,
  'base/token.yaml': `apiVersion: v1
kind: Secret
metadata:
  name: token
stringData:
  token: ENC[AES256_GCM,data:YQ==,iv:YQ==,tag:YQ==,type:str]
sops:
  mac: ENC[AES256_GCM,data:Yg==,iv:Yg==,tag:Yg==,type:str]
`,
  'base/kustomization.yaml': `${KUSTOMIZATION}resources: [shop.yaml, token.yaml]\n`,
  'prod/kustomization.yaml': `${KUSTOMIZATION}namePrefix: prod-\nresources: [../base]\npatches:\n  - path: scale.yaml\n`,
  'prod/scale.yaml': `${HEAD}  replicas: 3\n`,
  'staging/kustomization.yaml': `${KUSTOMIZATION}namePrefix: staging-\nresources: [../base]\n`,
  'broken/kustomization.yaml': `${KUSTOMIZATION}resources: [gone.yaml]\n`,
};

function writeRepository() {
  const folder = test.info().outputPath('repo');
  for (const [name, text] of Object.entries(FILES)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  return folder;
}

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const region = (page: Page, name: string) => page.getByRole('region', { name, exact: true });
const input = (page: Page, pointer: string) => field(page, pointer).locator('input').first();
const open = (page: Page, file: string) => resourceList(page).getByRole('button', { name: file }).first().click();

async function pick(page: Page, name: string) {
  await page.getByRole('button', { name: /^Target:/ }).click();
  await page.getByLabel('Search targets').fill(name);
  await page.keyboard.press('Enter');
  await expect(button(page, `Target: ${name}`)).toBeFocused();
}

test('a target is shown as it is built, exported as code, and applied alone', async ({ page }) => {
  const folder = writeRepository();
  const sandbox = await startSandbox({});
  const kubectl = kubectlFor(sandbox);
  const server = await startFormwork([folder, '--kubeconfig', sandbox.kubeconfig]);
  try {
    await page.goto(server.url);
    await open(page, 'shop.yaml');
    await button(page, 'Built').click();
    const built = region(page, 'Built');
    await expect(built).toContainText('These 2 targets read this file');
    await pick(page, 'broken');
    await expect(built).toContainText(/broken is not built.*gone\.yaml/);
    await pick(page, 'prod');
    await expect(built).toContainText(/name:\sprod-shop.*replicas:\s3/);
    await pick(page, 'staging');
    await input(page, '/spec/replicas').fill('2');
    await expect(built).toContainText(/name:\sstaging-shop.*replicas:\s2/);
    await page.getByRole('button', { name: /^Target:/ }).click();
    await page.keyboard.press('Escape'); // SHOT
    await expectAccessible(page);

    await button(page, 'Language: YAML').click();
    await page.getByRole('menuitem', { name: 'Terraform' }).click();
    const code = region(page, 'Code');
    await expect(code).toContainText(/replicas\s=\s2/);
    await input(page, '/spec/replicas').fill('4');
    await expect(code).toContainText(/replicas\s=\s4/);
    await code.getByText('Target', { exact: true }).click();
    await expect(code).toContainText('staging-shop');
    const { name, bytes } = await downloaded(page, () => button(page, 'Download Code').click());
    expect([name, bytes.toString()]).toEqual(['main.tf', expect.stringMatching(/SOPS[\s\S]*replicas = 4/)]);
    await page.setViewportSize({ width: 1024, height: 720 });
    await page.emulateMedia({ colorScheme: 'dark' });
    await page.waitForTimeout(400);
    await page.setViewportSize({ width: 1440, height: 900 });
    await page.emulateMedia({ colorScheme: 'light' }); // SHOT

    // Apply waits for the build of the last key.
    await input(page, '/spec/replicas').fill('5');
    await page.getByRole('button', { name: /^Apply staging to/ }).click();
    const panel = page.getByRole('dialog', { name: /^(Apply|Preview)$/ });
    await expect(panel).toContainText(/Applied 1 resource.*Target staging.*staging-token is left out. It is encrypted/);
    expect(kubectl.get('deployments').items).toMatchObject([
      { metadata: { name: 'staging-shop' }, spec: { replicas: 5 } },
    ]);
    expect(kubectl.has('secret', 'staging-token')).toBe(false);

    kubectl.run(['label', 'deployment', 'staging-shop', 'kustomize.toolkit.fluxcd.io/name=apps']);
    await input(page, '/spec/replicas').fill('6');
    await button(page, 'Preview changes').click();
    await expect(panel).toContainText('Flux manages this object (Kustomization apps), and will undo this change');
    await input(page, '/spec/replicas').fill('7');
    await expect(panel).toContainText('The text has changed since');

    await button(page, 'Save 1 file').click();
    await expect.poll(() => readFileSync(join(folder, 'base/shop.yaml'), 'utf8')).toContain('replicas: 7');
    await page.reload();
    await expect(button(page, 'Target: staging')).toBeVisible();
  } finally {
    await server.stop();
    await sandbox.stop();
  }
});
