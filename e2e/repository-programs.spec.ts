import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { startFormwork } from './support/formwork.ts';
import { chooseFromMenu, field, problems, resourceList } from './support/page.ts';
import { expect, test } from './support/test.ts';

const HEAD = 'apiVersion: cert-manager.io/v1\nkind: Certificate\nmetadata:\n  name: shop\nspec:\n';
const KUSTOMIZATION = 'apiVersion: kustomize.config.k8s.io/v1beta1\nkind: Kustomization\n';
const FILES = {
  'base/certificate.yaml': `${HEAD}  secretName: shop-tls\n  dnsNames: [shop.example.com]\n`,
  'base/kustomization.yaml': `${KUSTOMIZATION}resources:\n  - certificate.yaml\n`,
  'base/settings.yaml': 'apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: settings\n',
  'prod/kustomization.yaml': `${KUSTOMIZATION}resources: [../base]\npatches:\n  - path: patch.yaml\n`,
  'prod/patch.yaml': `${HEAD}  issuerRef:\n    name: company-ca\n`,
  'other/kustomization.yaml': `${KUSTOMIZATION}configMapGenerator: [{name: other}]\n`,
  '.formwork.yaml': 'templates: starters\n',
  'starters/team-settings.yaml':
    '# How we write settings.\napiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: from-template\n',
  'tsconfig.json': '{\n  // Strict\n  "a": 1,\n  "b": 2\n}',
};

test('the page checks what the targets build, with its unsaved text', async ({ page }, info) => {
  const folder = info.outputPath('repo');
  for (const [name, text] of Object.entries(FILES)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  const built: string[] = [];
  page.on(
    'request',
    (request) => request.url().endsWith('/builds') && built.push(request.postDataJSON().recipe.folder),
  );
  const server = await startFormwork([folder]);
  try {
    await page.goto(server.url);
    await expect(problems(page)).toContainText('does not list settings.yaml');
    await expect.poll(() => built.toSorted()).toEqual(['other', 'prod']);
    await expect(problems(page)).not.toContainText('required');

    await problems(page).getByRole('button', { name: 'Add to kustomization.yaml' }).click();
    await expect(problems(page)).not.toContainText('does not list');

    await resourceList(page)
      .getByRole('button', { name: /^Certificate shop/ })
      .last()
      .click();
    await field(page, '/metadata/name').getByRole('textbox').fill('shoe');
    await expect(problems(page)).toContainText('kustomize cannot build this');
    await field(page, '/metadata/name').getByRole('textbox').fill('shop');
    await expect(problems(page)).not.toContainText('kustomize cannot build this');
    expect(built.filter((name) => name === 'other')).toHaveLength(1);

    await resourceList(page)
      .getByRole('button', { name: /^kustomize Kustomization/ })
      .first()
      .click();
    await expect(field(page, '/resources/1').getByRole('combobox')).toHaveValue('settings.yaml');

    await chooseFromMenu(page, 'Workspace actions', 'Start from a template');
    await page.getByRole('button', { name: 'Team settings How we write settings.' }).click();
    await expect(field(page, '/metadata/name').getByRole('textbox')).toHaveValue('from-template');
  } finally {
    await server.stop();
  }
});
