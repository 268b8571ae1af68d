import { addEntry, downloadObjects, form, input, type } from './support/form.ts';
import {
  browserStorage,
  downloadYaml,
  editorLines,
  expectAccessible,
  field,
  openFiles,
  resourceList,
} from './support/page.ts';
import { expect, test } from './support/test.ts';

const secret =
  'apiVersion: v1\nkind: Secret\nmetadata:\n  name: db\ndata:\n  blob: "//4AgQ=="\nstringData:\n  pw: CANARY-1\n';
const issuer = `apiVersion: cert-manager.io/v1
kind: Issuer
metadata:
  name: dns
spec:
  acme:
    solvers:
      - dns01:
          cloudflare:
            apiTokenSecretRef: {}
`;
const TOKEN = '/spec/acme/solvers/0/dns01/cloudflare/apiTokenSecretRef';

test('Secret values are masked until revealed, and binary ones stay as they are', async ({ page, formwork }) => {
  await page.goto(formwork.url);
  await openFiles(page, { 'secret.yaml': secret });
  await expect(field(page, '/stringData/pw')).toContainText('••••');
  expect(await form(page).innerHTML()).not.toMatch(/CANARY|4AgQ/);
  await page.getByRole('button', { name: 'Reveal pw' }).click();
  await expect(input(page, '/stringData/pw')).toHaveValue('CANARY-1');
  await page.getByRole('button', { name: 'Reveal blob' }).click();
  await expect(field(page, '/data/blob')).toContainText('Binary, 4 bytes');
  await addEntry(page, '/data', 'user', 'né');
  expect(await downloadYaml(page)).toBe(secret.replace('stringData', '  user: bsOp\nstringData'));
  await expect(field(page, '/data/user')).toContainText('••••');
  await addEntry(page, '/data', 'blank');
  await input(page, '/data/blank').blur();
  await expect(field(page, '/data/blank')).toContainText('empty');
  await expect(field(page, '/data/blank')).not.toContainText('•');
  await expectAccessible(page);
});

test('a withheld value stays marked until it is entered again or removed', async ({ page, formwork }) => {
  await page.goto(formwork.url);
  await openFiles(page, { 'secret.yaml': secret });
  await expect.poll(() => browserStorage(page)).toContain('secret.yaml');
  page.on('dialog', (dialog) => dialog.accept());
  await page.reload();
  await page.getByRole('button', { name: 'Enter again: pw' }).click();
  await expect(input(page, '/stringData/pw')).toBeFocused();
  await input(page, '/metadata/name').focus();
  await page.getByRole('button', { name: 'Enter again: pw' }).click();
  await page.keyboard.type('new');
  await page.getByRole('button', { name: 'Remove withheld blob' }).click();
  const [{ data, stringData }] = await downloadObjects(page);
  expect({ data, stringData }).toEqual({ data: {}, stringData: { pw: 'new' } });
});

test('a reference creates its target, offers its keys, and follows a rename', async ({ page, formwork }) => {
  await page.goto(formwork.url);
  await openFiles(page, { 'issuer.yaml': issuer });
  await type(page, `${TOKEN}/name`, 'cloudflare');
  await type(page, `${TOKEN}/key`, 'token');
  await page.getByRole('button', { name: 'Create Secret cloudflare' }).click();
  await type(page, `${TOKEN}/key`, '');
  await input(page, `${TOKEN}/key`).click();
  await page.getByRole('option', { name: 'token in your files' }).click();

  await page.getByRole('button', { name: 'Open Secret cloudflare' }).click();
  await expect(field(page, '/stringData/token')).toBeVisible();
  await type(page, '/metadata/name', 'dns-token');
  await page.getByRole('button', { name: 'Update reference' }).click();
  await resourceList(page).getByText('dns', { exact: true }).click();
  await expect(input(page, `${TOKEN}/name`)).toHaveValue('dns-token');
  await expect(input(page, `${TOKEN}/key`)).toHaveValue('token');
});

test('a kind with no schema has its metadata form, and YAML for the rest', async ({ page, formwork }) => {
  const file = (name: string, replicas: number) =>
    `apiVersion: example.com/v1\nkind: Widget\nmetadata:\n  name: ${name}\nspec:\n  # two is plenty\n  replicas: ${replicas}\n`;
  await page.goto(formwork.url);
  await openFiles(page, { 'app.yaml': file('web', 2) });
  await type(page, '/metadata/name', 'shop');
  await page.getByLabel('Other fields').fill('spec:\n  replicas: 3');
  expect(await downloadYaml(page)).toBe(file('shop', 3));
});

test('a SOPS document is read-only, unless only its encrypted values are signed', async ({ page, formwork }) => {
  const sealed = 'ENC[AES256_GCM,data:YQ==,iv:YQ==,tag:YQ==,type:str]';
  const secret = `apiVersion: v1\nkind: Secret\nmetadata:\n  name: token\nstringData:\n  token: ${sealed}\nsops:\n  mac: ${sealed}\n  encrypted_regex: ^(data|stringData)$\n`;
  const name = page.locator('[data-path="/metadata/name"] input');
  await page.goto(formwork.url);
  await openFiles(page, { 'signed.yaml': secret });
  await expect(page.getByText('SOPS signs every value here')).toBeVisible();
  await expect(name).toBeDisabled();
  await expect(page.locator('[data-path="/sops"]')).toHaveCount(0);

  await openFiles(page, { 'plain.yaml': `${secret}  mac_only_encrypted: true\n` });
  await name.fill('other');
  await expect(editorLines(page)).toContainText(/name:\sother/);
  await expect(page.getByRole('img', { name: 'token is encrypted' })).toBeVisible();
  await page.getByLabel('Key token').fill('moved');
  await page.keyboard.press('Enter');
  await expect(page.getByText('SOPS ties each encrypted value to its key')).toBeVisible();
  await expect(editorLines(page)).not.toContainText('moved');
});
