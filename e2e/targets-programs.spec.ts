import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Page } from '@playwright/test';
import { startSandbox } from '../apps/api/src/sandbox/start-sandbox.ts';
import { kubectlFor } from '../apps/api/test/apply/objects.ts';
import { startFormwork } from './support/formwork.ts';
import { chooseFromMenu, downloaded, expectAccessible, field, newResource, resourceList } from './support/page.ts';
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
        - name: proxy
          image: proxy:1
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

    // Apply waits for the build of the last key.
    await input(page, '/spec/replicas').fill('5');
    await page.getByRole('button', { name: /^Apply to/ }).click();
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

test('a patch shows what it inherits, and a base what overrides it', async ({ page }) => {
  const folder = writeRepository();
  const server = await startFormwork([folder]);
  const saved = (name: string) => expect.poll(() => readFileSync(join(folder, name), 'utf8'));
  const CONTAINERS = '/spec/template/spec/containers';
  try {
    await page.goto(server.url);
    await open(page, 'scale.yaml');
    const image = input(page, `${CONTAINERS}/1/image`);
    await expect(image).toHaveAttribute('placeholder', 'proxy:1 (inherited)');
    await expect(page.getByRole('img', { name: 'required' })).toHaveCount(0);
    await image.click();
    await page.keyboard.type('x');
    await page.keyboard.press('Backspace');
    await expect(button(page, 'Save 1 file')).toBeHidden();
    await page.keyboard.type('proxy:2');
    await button(page, 'Save 1 file').click();
    await saved('prod/scale.yaml').toMatch(/containers:\n +- name: proxy\n +image: proxy:2\n$/);

    await open(page, 'shop.yaml');
    await pick(page, 'prod');
    await expect(field(page, '/spec/replicas')).toContainText('prod overrides this with 3');
    await button(page, 'prod/scale.yaml').first().click();
    await expect(input(page, '/spec/replicas')).toBeFocused();
    await expect(input(page, '/spec/replicas')).toHaveValue('3');

    await open(page, 'shop.yaml');
    await pick(page, 'staging');
    const changeHere = async () => {
      await input(page, '/spec/replicas').hover();
      await chooseFromMenu(page, 'Actions for Replicas', 'Change only in this target');
      await expect(region(page, 'YAML')).toContainText('staging/deployment-shop-patch.yaml');
    };
    await expect(page.getByText('Other targets share it')).toBeVisible();
    await changeHere();
    await page.keyboard.press('ControlOrMeta+z');
    await expect(page.getByRole('button', { name: /^Save \d/ })).toBeHidden();
    await open(page, 'shop.yaml');
    await changeHere();
    await page.keyboard.type('7');
    await button(page, 'Built').click();
    await expect(region(page, 'Built')).toContainText(/staging-shop.*replicas:\s7/);
    await button(page, 'Save 2 files').click();
    await expect(page.getByText('Saved 2 files')).toBeVisible();
    await expect(page.getByRole('dialog')).toBeHidden();
    await saved('staging/deployment-shop-patch.yaml').toBe(`${HEAD}  replicas: 7\n`);
    await saved('staging/kustomization.yaml').toContain('patches:\n  - path: deployment-shop-patch.yaml\n');
  } finally {
    await server.stop();
  }
});

test('a new file is offered a name that its folder does not have', async ({ page }) => {
  const folder = writeRepository();
  writeFileSync(join(folder, 'base/role.yaml'), '');
  const server = await startFormwork([folder]);
  try {
    await page.goto(server.url);
    await open(page, 'shop.yaml');
    await newResource(page, 'Role');
    await button(page, 'Save 1 file').click();
    await expect(page.getByLabel('File name')).toHaveValue('role-2.yaml');
    await page.getByLabel('Folder', { exact: true }).selectOption({ label: 'prod' });
    await expect(page.getByLabel('File name')).toHaveValue('role.yaml');
  } finally {
    await server.stop();
  }
});
