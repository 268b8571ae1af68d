import { createHash } from 'node:crypto';
import { mkdirSync, readFileSync, realpathSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseFile } from '@formwork/document';
import { startFormwork } from './support/formwork.ts';
import {
  browserStorage,
  chooseFromMenu,
  clickLineEnd,
  downloadYaml,
  editorLines,
  field,
  openFiles,
  problems,
  resourceList,
} from './support/page.ts';
import { configMap, gadgetCrd } from './support/samples.ts';
import { expect, test } from './support/test.ts';

const nameInput = (page) => field(page, '/metadata/name').getByRole('textbox');
const secret =
  'apiVersion: v1\nkind: Secret\nmetadata:\n  name: s\nstringData:\n  pw: CANARY-1 # rotate yearly\n  user: CANARY-2\n';

test.beforeEach(({ page, formwork }) => page.goto(formwork.url));

test('a draft survives a reload straight after a keystroke', async ({ page }) => {
  await openFiles(page, { 'a.yaml': configMap('a # kept').replaceAll('\n', '\r\n') });
  await nameInput(page).fill('typed');
  await page.reload();
  await expect(nameInput(page)).toHaveValue('typed');
  expect(await downloadYaml(page)).toBe(configMap('typed # kept').replaceAll('\n', '\r\n'));
});

test('a draft survives a crash of the tab', async ({ page, context, formwork }) => {
  await openFiles(page, { 'a.yaml': configMap('before-the-crash') });
  await expect.poll(() => browserStorage(page)).toContain('before-the-crash');
  const session = await context.newCDPSession(page);
  await Promise.all([page.waitForEvent('crash'), void session.send('Page.crash').catch(() => {})]);
  const next = await context.newPage();
  await next.goto(formwork.url);
  await expect(nameInput(next)).toHaveValue('before-the-crash');
});

test('two tabs show one workspace, and share the token', async ({ page, context, formwork }) => {
  await openFiles(page, { 'a.yaml': configMap('a') });
  const second = await context.newPage();
  await second.goto(formwork.origin);
  await nameInput(second).fill('from-second');
  await expect(nameInput(page)).toHaveValue('from-second');
  await openFiles(page, { 'b.yaml': configMap('b') });
  await expect(second.getByRole('navigation')).toContainText('b.yaml');
  await expect(second.getByText('open the link that Formwork printed')).toBeHidden();
  expect(page.url()).not.toContain('token');
  await page.close();
  await second.reload();
  await expect(nameInput(second)).toBeVisible();
  expect(await downloadYaml(second)).toBe(`${configMap('from-second')}---\n${configMap('b')}`);
});

test('without the token the page still designs, checks and exports', async ({ page, formwork }) => {
  await page.evaluate(() => sessionStorage.clear());
  await page.goto(formwork.origin);
  await expect(page.getByText('open the link that Formwork printed')).toBeVisible();
  await openFiles(page, { 'a.yaml': configMap('a', 'datas: {}\n') });
  await expect(problems(page)).toContainText('1 error');
  expect(await downloadYaml(page)).toBe(configMap('a', 'datas: {}\n'));
});

test('Secret values are never stored, the page warns before losing them, and blocks what lacks them', async ({
  page,
}) => {
  await openFiles(page, { 's.yaml': secret });
  await expect(page.getByText("Drafts do not keep this file's Secret values")).toBeVisible();
  await clickLineEnd(page, 'user');
  await page.keyboard.type(': [');
  await expect(problems(page)).toContainText('1 error');
  // Only the draft of the broken text has the comment on its first line.
  await clickLineEnd(page, 'apiVersion');
  await page.keyboard.type(' # broken');
  await expect.poll(() => browserStorage(page)).toContain('# broken');
  expect(await browserStorage(page)).not.toContain('CANARY');
  await page.keyboard.press('ControlOrMeta+z');
  await expect(problems(page)).toContainText('No problems');

  const warned = page.waitForEvent('dialog').then(async (dialog) => [dialog.type(), await dialog.accept()][0]);
  await page.reload();
  expect(await warned).toBe('beforeunload');
  await expect(problems(page)).toContainText('2 errors');
  expect(await browserStorage(page)).not.toContain('CANARY');
  await page.getByRole('button', { name: 'Download YAML' }).click();
  await expect(page.getByText('Secret s lacks Secret values')).toBeVisible();

  await problems(page).getByRole('button', { name: 'Remove it' }).last().click();
  await expect(editorLines(page)).not.toContainText('user');
  await page.getByRole('button', { name: /^Enter again/ }).click();
  await expect(field(page, '/stringData/pw').getByPlaceholder('value')).toBeFocused();
  await page.keyboard.type('again');
  await expect(problems(page)).toContainText('No problems');
  expect(await downloadYaml(page)).toMatch(/stringData:\n {2}pw: "?again"? # rotate yearly\n$/);
});

// Every later release must pass this as it stands: it writes what the first stored format held.
test('drafts and CRDs stored in format 1 open whole', async ({ page, formwork }) => {
  const kinds = [
    {
      group: 'demo.example.com',
      version: 'v1',
      kind: 'Gadget',
      plural: 'gadgets',
      namespaced: true,
      source: 'added',
      origin: 'crd.yaml',
    },
  ];
  const body = parseFile(gadgetCrd()).documents[0].content.value;
  const text = 'apiVersion: demo.example.com/v1\nkind: Gadget\nmetadata:\n  name: old # kept\n';
  await page.goto(`${formwork.origin}/api/v1/health`);
  await page.evaluate(
    async (stored) => {
      indexedDB.deleteDatabase('formwork');
      const opening = indexedDB.open('formwork', 1);
      opening.onupgradeneeded = () => {
        const drafts = opening.result.createObjectStore('drafts', { keyPath: 'id' });
        drafts.put({ id: '2', name: 'first.yaml', text: stored.text, order: 1 });
        drafts.put({
          id: '1',
          name: 'edited.yaml',
          text: stored.other,
          order: 2,
          disk: { path: '/gone/edited.yaml', version: 'v', edited: true },
        });
        opening.result
          .createObjectStore('crdEntries', { keyPath: 'name' })
          .put({ name: 'gadgets.demo.example.com', kinds: stored.kinds });
        opening.result.createObjectStore('crdBodies').put(stored.body, 'gadgets.demo.example.com');
      };
      await new Promise((resolve) => opening.addEventListener('success', resolve));
      opening.result.close();
    },
    { text, other: configMap('edited'), kinds, body },
  );
  await page.goto(formwork.url);
  await expect(page.getByText('Schema: Added')).toBeVisible();
  expect(await downloadYaml(page)).toBe(`${text}---\n${configMap('edited')}`);
});

async function storeInFormat1(page, origin, drafts) {
  await page.goto(`${origin}/api/v1/health`);
  await page.evaluate(async (drafts) => {
    const opening = indexedDB.open('formwork', 1);
    opening.onupgradeneeded = () => {
      const store = opening.result.createObjectStore('drafts', { keyPath: 'id' });
      for (const draft of drafts) store.put(draft);
      opening.result.createObjectStore('crdEntries', { keyPath: 'name' });
      opening.result.createObjectStore('crdBodies');
    };
    await new Promise((resolve) => opening.addEventListener('success', resolve));
    opening.result.close();
  }, drafts);
}

test('a Secret in format 1 loses nothing: a stored value opens, and a withheld one comes from the disk', async ({
  page,
}, info) => {
  const folder = info.outputPath('repo');
  mkdirSync(folder, { recursive: true });
  const path = join(realpathSync(folder), 's.yaml');
  writeFileSync(path, secret);
  const version = createHash('sha256').update(secret).digest('base64url');
  const text = `# edited\n${secret.replace('CANARY-1', '"<withheld by Formwork>"')}`;
  const server = await startFormwork([folder]);
  try {
    await storeInFormat1(page, server.origin, [
      { id: path, name: 's.yaml', text, order: 1, disk: { path, version, edited: true } },
    ]);
    await page.goto(server.url);
    await expect(problems(page)).toContainText('1 error');
    await problems(page).getByRole('button', { name: 'Use the value on disk' }).click();
    await page.keyboard.press('ControlOrMeta+s');
    await expect.poll(() => readFileSync(path, 'utf8').replaceAll('"', '')).toBe(`# edited\n${secret}`);
    expect(await browserStorage(page)).not.toContain('CANARY');
  } finally {
    await server.stop();
  }
});

test('what format 1 kept of a folder opens in that folder alone', async ({ page }, info) => {
  const folder = info.outputPath('repo');
  mkdirSync(folder, { recursive: true });
  const [edited, unedited, lost] = ['edited', 'unedited', 'lost'].map((name) => {
    const [path, text] = [join(realpathSync(folder), `${name}.yaml`), configMap(name)];
    writeFileSync(path, text);
    const version = createHash('sha256').update(text).digest('base64url');
    return { id: path, name: `${name}.yaml`, text, order: 1, disk: { path, version, edited: false } };
  });
  const drafts = [
    { ...edited, text: configMap('mine'), disk: { ...edited.disk, edited: true } },
    unedited,
    { ...lost, text: configMap('detached'), disk: undefined },
    { ...edited, id: '/other/a.yaml', name: 'a.yaml', disk: { path: '/other/a.yaml', version: 'v', edited: true } },
  ];
  const server = await startFormwork([folder]);
  try {
    await storeInFormat1(page, server.origin, drafts);
    await page.goto(server.url);
    await expect(resourceList(page).getByRole('button', { name: /^ConfigMap / })).toHaveText(
      ['mine', 'lost', 'unedited', 'detached'].map((name) => `ConfigMap ${name}`),
    );
    await chooseFromMenu(page, 'Actions for edited.yaml', 'Save');
    await expect.poll(() => readFileSync(edited.id, 'utf8')).toBe(configMap('mine'));
    expect(await browserStorage(page)).toContain('/other/a.yaml');
  } finally {
    await server.stop();
  }
});
