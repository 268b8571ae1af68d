import { once } from 'node:events';
import { copyFileSync } from 'node:fs';
import { type AddressInfo, connect, createServer } from 'node:net';
import type { Page } from '@playwright/test';
import { type Sandbox, startSandbox } from '../apps/api/src/sandbox/start-sandbox.ts';
import { kubectlFor, widget, widgetCrd } from '../apps/api/test/apply/objects.ts';
import { startFormwork } from './support/formwork.ts';
import {
  browserStorage,
  downloadYaml,
  expectAccessible,
  field,
  openFiles,
  problems,
  resourceList,
} from './support/page.ts';
import { expect, test } from './support/test.ts';

let sandbox: Sandbox;
let server: Awaited<ReturnType<typeof startFormwork>>;
let kubectl: ReturnType<typeof kubectlFor>;

test.beforeAll(async () => {
  sandbox = await startSandbox({ crds: [widgetCrd()], users: ['narrow', 'next'] });
  server = await startFormwork(['--kubeconfig', sandbox.kubeconfig]);
  kubectl = kubectlFor(sandbox);
});

test.afterAll(async () => {
  await server?.stop();
  await sandbox?.stop();
});

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const panel = (page: Page) => page.getByRole('dialog', { name: /^(Apply|Preview)$/ });
const row = (page: Page, name: string) => panel(page).getByRole('listitem', { name, exact: true });
const specOf = (name: string) => kubectl.get('widgets.demo.example.com', name).spec;
const widgetYaml = (name: string, spec: string) =>
  `apiVersion: demo.example.com/v1\nkind: Widget\nmetadata:\n  name: ${name}\nspec:\n${spec}\n`;
const secretYaml = (name: string, keys: string) =>
  `apiVersion: v1\nkind: Secret\nmetadata:\n  name: ${name}\nstringData:\n${keys}\n`;

function copyKubeconfig() {
  const file = test.info().outputPath('kubeconfig');
  copyFileSync(sandbox.kubeconfig, file);
  return { file, config: (...args: string[]) => kubectlFor({ ...sandbox, kubeconfig: file }).run(['config', ...args]) };
}

async function start(page: Page, files: Record<string, string>) {
  await page.goto(server.url);
  await openFiles(page, files);
}

async function press(page: Page, name: string, headline: string | RegExp) {
  await button(page, name).click();
  await expect(panel(page).getByRole('heading', { level: 2 })).toHaveText(headline);
}

async function setField(page: Page, pointer: string, text: string) {
  await field(page, pointer).locator('input, textarea').first().fill(text);
}

async function openFromCluster(page: Page, kind: string, name: string, check = async () => {}) {
  await page.goto(server.url);
  await page.getByRole('button', { name: /Open from cluster/ }).click();
  await pickObject(page, kind, name, check);
}

async function pickObject(page: Page, kind: string, name: string, check = async () => {}) {
  await page.getByRole('combobox', { name: 'Kind' }).fill(kind);
  await page.getByRole('option', { name: new RegExp(`^${kind} `) }).click();
  await expect(page.getByRole('option', { name: new RegExp(`^${name} `) })).toBeVisible();
  await check();
  await page.getByRole('dialog').getByLabel('Name', { exact: true }).fill(name);
  await page.keyboard.press('Enter');
  await expect(page.getByRole('heading', { name: `${kind} ${name}` })).toBeVisible();
}

test('keys preview and apply from within a field', async ({ page }) => {
  await start(page, { 'keys.yaml': widgetYaml('by-keys', '  size: 1') });
  await expect(button(page, 'Apply to sandbox')).toBeEnabled();
  await setField(page, '/spec/size', '2');
  await page.keyboard.press('ControlOrMeta+Enter');
  await expect(row(page, 'Widget by-keys')).toContainText('size: 2');
  expect(kubectl.has('widgets.demo.example.com', 'by-keys')).toBe(false);
  await page.keyboard.press('Escape');
  await page.keyboard.press('ControlOrMeta+Alt+Enter');
  await expect(panel(page)).toContainText('Applied 1 resource');
  expect(specOf('by-keys').size).toBe(2);
});

test('previews, applies, shows live status, and puts the replaced version back', async ({ page }) => {
  await start(page, {
    'app.yaml': `${widgetYaml('shop', '  size: 1\n  seed: 9007199254740993')}---\napiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: settings\n`,
    'values.yaml': 'replicas: 2\n',
  });
  await press(page, 'Apply to sandbox', 'Applied 2 resources');
  await expect(row(page, 'Widget shop')).toContainText('Created');
  await expect(panel(page)).toContainText('values.yaml is left out');
  expect(specOf('shop').seed).toBe(9007199254740993n);

  const status = page.getByRole('region', { name: 'Live status' });
  const conditions = [
    {
      type: 'Ready',
      status: 'False',
      reason: 'NoZone',
      message: 'No zone has room',
      lastTransitionTime: '2024-01-01T00:00:00Z',
    },
  ];
  kubectl.patch('widget', 'shop', { status: { conditions } }, '--subresource=status');
  const involvedObject = { kind: 'Widget', name: 'shop', namespace: 'default' };
  kubectl.run(['create', '-f', '-'], {
    apiVersion: 'v1',
    kind: 'Event',
    metadata: { name: 'e' },
    involvedObject,
    type: 'Warning',
    reason: 'Retrying',
    message: 'Will try again',
  });
  await expect(status).toContainText('No zone has room');
  await expect(resourceList(page).getByRole('img', { name: 'Not ready' })).toBeVisible();
  await status.getByRole('button').click();
  await expect(status).toContainText('Will try again');
  await expectAccessible(page);

  await setField(page, '/spec/size', '2');
  await press(page, 'Preview changes', 'Preview of 2 resources');
  await expect(row(page, 'ConfigMap settings')).toContainText('No change');
  await setField(page, '/spec/size', '3');
  await expect(panel(page)).toContainText('The text has changed since.');
  await expect(button(page, 'Apply these changes')).toBeHidden();
  await button(page, 'Preview again').click();
  await expect(panel(page).locator('del, ins')).toHaveText(['size: 1', 'size: 3']);
  await expectAccessible(page);
  expect(specOf('shop').size).toBe(1);
  await press(page, 'Apply these changes', 'Applied 2 resources');
  expect(specOf('shop').size).toBe(3);

  await button(page, 'Restore previous').click();
  await expect.poll(() => browserStorage(page)).toContain('tier: basic');
  await page.reload();
  await expect(status).toContainText('Not ready');
  await press(page, 'Apply this resource', 'Applied 1 resource');
  expect(specOf('shop').size).toBe(1);
});

test('a refusal shows at its field, and broken YAML blocks all but a resource applied alone', async ({ page }) => {
  await start(page, {
    'a.yaml': widgetYaml('lost', '  size: 1').replace('spec:', '  namespace: nowhere\nspec:'),
    'b.yaml': widgetYaml('fine', '  size: 1'),
    'c.yaml': 'kind: "Widget\n',
  });
  await press(page, 'Apply to sandbox', 'Nothing was applied');
  await expect(row(page, 'c.yaml')).toContainText('Blocked');
  await expectAccessible(page);
  await panel(page).getByRole('button', { name: 'metadata.namespace' }).click();
  await expect(field(page, '/metadata/namespace')).toContainText('"nowhere" not found');
  await expect(problems(page)).toContainText('"nowhere" not found');
  expect(kubectl.has('widget', 'fine')).toBe(false);
  await resourceList(page)
    .getByRole('button', { name: /^Widget fine/ })
    .click();
  await press(page, 'Apply this resource', 'Applied 1 resource');
  expect(kubectl.has('widget', 'fine')).toBe(true);
});

test("asks before changing another's object, and removes a field that would stay", async ({ page }) => {
  kubectl.run(['apply', '-f', '-'], widget('theirs', { size: 1, old: 'x' }));
  await start(page, { 'a.yaml': widgetYaml('theirs', '  size: 2') });
  await press(page, 'Apply to sandbox', 'Nothing was applied');
  await expect(panel(page)).toContainText('already exists');
  await expect(panel(page).getByRole('group', { name: 'spec.size' })).toContainText('kubectl-client-side-apply');
  await panel(page).getByRole('group', { name: 'spec.old' }).getByLabel('Remove it').check();
  await expect(panel(page).locator('del').first()).toHaveText('old: x');
  await expectAccessible(page);
  await press(page, 'Take over and apply', 'Applied 1 resource');
  expect(specOf('theirs')).toEqual({ size: 2, tier: 'basic' });
});

test("edits a live object: others' changes stay, and a clash shows both values", async ({ page }) => {
  kubectl.run(['create', '-f', '-'], widget('live', { size: 1, note: 'a' }));
  await openFromCluster(page, 'Widget', 'live', () => expectAccessible(page));
  await setField(page, '/spec/size', '2');
  kubectl.patch('widget', 'live', { spec: { note: 'b' } });
  await press(page, 'Apply to sandbox', 'Applied 1 resource');
  expect(specOf('live')).toMatchObject({ size: 2, note: 'b' });
  await expect(panel(page)).toContainText('Changes to other fields are kept');

  await setField(page, '/spec/size', '3');
  kubectl.patch('widget', 'live', { spec: { size: 7 } }, '--field-manager=autoscaler');
  await press(page, 'Apply to sandbox', 'Nothing was applied');
  const clash = panel(page).getByRole('group', { name: 'spec.size' });
  await expect(clash).toContainText(/autoscaler.*In the cluster7.*Yours3/);
  await expect(button(page, 'Confirm and apply')).toBeDisabled();
  await expectAccessible(page);
  await clash.getByLabel('In the cluster').check();
  await press(page, 'Confirm and apply', 'Applied 1 resource');
  expect(specOf('live').size).toBe(7);
  await button(page, 'Refresh').click();
  await expect(page.getByText('Widget live was refreshed')).toBeVisible();
  expect(await downloadYaml(page)).toMatch(/note: b\s+size: 7/);

  await setField(page, '/spec/size', '8');
  kubectl.patch('widget', 'live', { metadata: { finalizers: ['example.com/keep'] }, spec: { note: 'c' } });
  await button(page, 'Workspace actions').click();
  await page.getByRole('menuitem', { name: 'Open from cluster' }).click();
  await pickObject(page, 'Widget', 'live');
  await expect(field(page, '/spec/note').locator('input, textarea').first()).toHaveValue('c');
  await expect(resourceList(page).getByRole('button', { name: /^Widget live/ })).toHaveCount(1);
  await press(page, 'Apply to sandbox', 'Applied 1 resource');
  expect(specOf('live')).toMatchObject({ size: 8, note: 'c' });

  kubectl.run(['delete', 'widget', 'live', '--wait=false']);
  await expect(page.getByRole('region', { name: 'Live status' })).toContainText(/Being deleted.*example.com\/keep/);
});

test('an opened object that was deleted and created again is refreshed in place', async ({ page }) => {
  kubectl.run(['create', '-f', '-'], widget('again', { size: 1, note: 'old' }));
  await openFromCluster(page, 'Widget', 'again');
  await setField(page, '/spec/size', '2');
  kubectl.run(['delete', 'widget', 'again']);
  kubectl.run(['create', '-f', '-'], widget('again', { size: 1, note: 'new' }));
  await press(page, 'Apply to sandbox', 'Nothing was applied');
  await expect(panel(page)).toContainText('deleted and created again');
  await button(page, 'Refresh').click();
  await expect(page.getByText('Widget again was refreshed')).toBeVisible();
  await press(page, 'Apply to sandbox', 'Applied 1 resource');
  expect(specOf('again')).toMatchObject({ size: 2, note: 'new' });
});

test('a typed name opens that object, not the first that holds it, and an undo after an apply is a change', async ({
  page,
}) => {
  for (const name of ['a-exact', 'exact']) kubectl.run(['create', '-f', '-'], widget(name, { size: 1 }));
  await openFromCluster(page, 'Widget', 'exact');
  await setField(page, '/spec/size', '2');
  await press(page, 'Apply to sandbox', 'Applied 1 resource');
  expect(specOf('exact').size).toBe(2);
  await button(page, 'Undo').click();
  await expect(panel(page)).toBeHidden();
  await press(page, 'Apply to sandbox', 'Applied 1 resource');
  expect(specOf('exact').size).toBe(1);
});

for (const origin of ['a draft', 'a live object']) {
  test(`after a reload, ${origin} leaves its Secret whole, and a key removed on purpose goes`, async ({ page }) => {
    const name = origin === 'a draft' ? 'drafted' : 'opened';
    const map = origin === 'a draft' ? 'stringData' : 'data';
    const whole = { keep: btoa('CANARY-1'), drop: btoa('CANARY-2') };
    if (origin === 'a draft') {
      await start(page, { 's.yaml': secretYaml(name, '  keep: CANARY-1\n  drop: CANARY-2') });
      await press(page, 'Preview changes', 'Preview of 1 resource');
      await expect(panel(page)).toContainText('keep: ••••••');
      await button(page, 'Reveal values').click();
      await expect(panel(page)).toContainText(whole.keep);
      await press(page, 'Apply to sandbox', 'Applied 1 resource');
    } else {
      kubectl.run(['apply', '-f', '-'], { apiVersion: 'v1', kind: 'Secret', metadata: { name }, data: whole });
      await openFromCluster(page, 'Secret', name);
    }
    await expect.poll(() => browserStorage(page)).toContain('withheld');

    await page.reload();
    await press(page, 'Apply to sandbox', 'Nothing was applied');
    await expect(row(page, `Secret ${name}`)).toContainText('Blocked');
    expect(kubectl.get('secret', name).data).toEqual(whole);

    await button(page, 'Cancel').click();
    await field(page, `/${map}/drop`).getByRole('button', { name: 'Remove it' }).click();
    await field(page, `/${map}/keep`).getByRole('button', { name: 'Enter again' }).click();
    await page.keyboard.type('CANARY-1');
    await press(page, 'Apply to sandbox', 'Applied 1 resource');
    expect(kubectl.get('secret', name).data).toEqual({ keep: whole.keep });
    expect([await browserStorage(page), await panel(page).innerText(), server.output(), page.url()].join()).not.toMatch(
      /CANARY|Q0FOQVJZ/,
    );
  });
}

test("asks before applying a template's placeholder or an empty new Secret", async ({ page }) => {
  await start(page, {
    'a.yaml': `apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: unfilled\ndata:\n  email: you@example.com # FILL IN: your contact address\n`,
    'b.yaml': secretYaml('blank', '  token: ""'),
  });
  await press(page, 'Apply to sandbox', 'Nothing was applied');
  await expect(row(page, 'ConfigMap unfilled')).toContainText('placeholder');
  await expect(row(page, 'Secret blank')).toContainText('empty value');
  expect(kubectl.has('secret', 'blank')).toBe(false);
  await press(page, 'Confirm and apply', 'Applied 2 resources');
});

test('"Take over" cannot blank a live Secret value until the user chooses that', async ({ page }) => {
  kubectl.run(['create', 'secret', 'generic', 'db', '--from-literal=password=hunter2', '--from-literal=user=ann']);
  await page.setViewportSize({ width: 1024, height: 700 });
  await page.emulateMedia({ colorScheme: 'dark' });
  await start(page, { 'a.yaml': secretYaml('db', '  password: ""\n  user: bob') });
  await press(page, 'Apply to sandbox', 'Nothing was applied');
  const question = panel(page).getByRole('group', { name: 'stringData.password' });
  await expect(question).toContainText(/In the cluster•+Yours\(empty\)/);
  await expect(panel(page).locator('ins').first()).toHaveText('password: (empty)');
  await expect(button(page, 'Take over and apply')).toBeDisabled();
  await question.getByLabel('In the cluster').check();
  await press(page, 'Take over and apply', 'Applied 1 resource');
  expect(kubectl.get('secret', 'db').data).toEqual({ password: btoa('hunter2'), user: btoa('bob') });
});

test('with no cluster, the button says how to connect', async ({ page, formwork }) => {
  await page.goto(formwork.url);
  await button(page, 'Connect a cluster to apply').click();
  await expect(page.getByRole('dialog')).toContainText('formwork --sandbox');
  await expectAccessible(page);
});

test('Apply uses the namespace that was just typed, and waits for input that is not valid', async ({ page }) => {
  kubectl.run(['create', 'namespace', 'typed']);
  await start(page, { 'a.yaml': widgetYaml('unentered', '  size: 1') });
  await setField(page, '/spec/size', '1,0');
  await press(page, 'Apply to sandbox', 'Nothing was applied');
  await expect(row(page, 'Widget unentered')).toContainText('Not written yet');
  await page.keyboard.press('Escape');
  await setField(page, '/spec/size', '2');

  await page.getByRole('button', { name: /^Cluster:/ }).click();
  const namespace = page.getByRole('dialog').getByRole('combobox', { name: 'Namespace' });
  await namespace.fill('typed_');
  await button(page, 'Apply to sandbox').click({ force: true });
  await expect(namespace).toBeFocused();
  await expect(panel(page)).toBeHidden();
  await namespace.fill('typed');
  await press(page, 'Apply to sandbox', 'Applied 1 resource');
  expect(kubectl.has('widget', 'unentered', '-n', 'typed')).toBe(true);
  expect(kubectl.has('widget', 'unentered', '-n', 'default')).toBe(false);
});

test('on a shared server, a user with one namespace pastes a token and types that namespace', async ({ page }) => {
  kubectl.run(['create', 'namespace', 'team-a']);
  kubectl.run(['-n', 'team-a', 'create', 'role', 'widgets', '--verb=*', '--resource=widgets']);
  kubectl.run(['-n', 'team-a', 'create', 'rolebinding', 'widgets', '--role=widgets', '--user=narrow']);
  const shared = await startFormwork(['--shared', '--kubeconfig', sandbox.kubeconfig]);
  try {
    await page.goto(shared.url);
    await openFiles(page, { 'a.yaml': widgetYaml('mine', '  size: 1') });
    await button(page, 'Paste a token to apply').click();
    await page.getByLabel('Cluster token').fill(sandbox.tokens.narrow);
    await page.keyboard.press('Enter');
    await expect(page.getByRole('dialog')).toContainText('not allowed to list namespaces');
    await expect(page.getByRole('dialog')).toContainText('Signed in as narrow');
    await expect(page.getByRole('button', { name: /^Cluster:/ })).toContainText('as narrow');
    await page.setViewportSize({ width: 1024, height: 700 });
    await expectAccessible(page);
    await press(page, 'Apply to sandbox', 'Nothing was applied');
    await expect(row(page, 'Widget mine')).toContainText('Not allowed');

    await page.getByRole('button', { name: /^Cluster:/ }).click();
    await page.getByRole('combobox', { name: 'Namespace' }).last().fill('team-a');
    await page.keyboard.press('Enter');
    await expect(problems(page)).not.toContainText('Not allowed');
    await press(page, 'Apply to sandbox', 'Applied 1 resource');
    expect(kubectl.has('widget', 'mine', '-n', 'team-a')).toBe(true);

    // The next user of this tab finds nothing of the first, who gets the draft back.
    await page.keyboard.press('Escape');
    await openFiles(page, { 's.yaml': secretYaml('s', '  pw: CANARY') });
    const switchTo = async (token: string) => {
      await page.getByRole('button', { name: /^Cluster:/ }).click();
      await Promise.all([page.waitForEvent('load'), button(page, 'Forget it').click()]);
      await expect(page.getByRole('button', { name: 'New resource' })).toBeVisible();
      await button(page, 'Not signed in').click();
      await page.getByLabel('Cluster token').fill(token);
      await page.keyboard.press('Enter');
      await expect(button(page, 'Forget it')).toBeVisible();
      await page.keyboard.press('Escape');
    };
    await switchTo(sandbox.tokens.next);
    await openFiles(page, { 'b.yaml': widgetYaml('theirs', '  size: 2') });
    const widgets = resourceList(page).getByRole('button', { name: /^(Widget|Secret) / });
    await expect(widgets).toHaveText([/theirs/]);
    await switchTo(sandbox.tokens.narrow);
    await expect(widgets).toHaveText([/mine/, /Secret s/]);
  } finally {
    await shared.stop();
  }
});

test('applies a Namespace, a CRD and 120 of its objects from the keyboard, in a narrow window', async ({ page }) => {
  await page.setViewportSize({ width: 1024, height: 700 });
  const objects = Array.from({ length: 120 }, (_, i) => ({
    ...widget(`w${i}`, { size: i }, { namespace: 'fresh' }),
    apiVersion: 'new.example.com/v1',
  }));
  const items = [
    ...objects,
    widgetCrd('new.example.com'),
    { apiVersion: 'v1', kind: 'Namespace', metadata: { name: 'fresh' } },
  ];
  await start(page, { 'bundle.json': JSON.stringify({ apiVersion: 'v1', kind: 'List', items }) });
  await button(page, 'Preview changes').press('Enter');
  await expect(panel(page)).toContainText('Preview of 122 resources');
  await expect(row(page, 'Widget w0')).toContainText('The server cannot check this until');
  await expect(button(page, 'Apply to sandbox')).toBeInViewport({ ratio: 1 });
  await page.keyboard.press('Escape');
  await expect(button(page, 'Preview changes')).toBeFocused();
  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  await expect(panel(page)).toContainText('Applied 122 resources', { timeout: 45_000 });
  expect(kubectl.get('widgets.new.example.com', '-n', 'fresh').items).toHaveLength(120);
  await expect(resourceList(page).getByRole('img', { name: 'In the cluster' }).first()).toBeVisible();
  await expectAccessible(page);
});

test('an answer that is cut short leaves the state in doubt, and the retry makes no second object', async ({
  page,
}) => {
  await start(page, {
    'a.yaml': widgetYaml('x', '  size: 1').replace('name: x', 'generateName: once-\n  labels: {once: "yes"}'),
  });
  await page.route(
    '**/cluster/apply',
    async (route) => route.fulfill({ body: `${(await (await route.fetch()).text()).split('\n')[0]}\n` }),
    { times: 1 },
  );
  await press(page, 'Apply to sandbox', 'Stopped after 0 of 1 resource');
  await expect(panel(page)).toContainText('May be applied');
  await press(page, 'Retry', 'Applied 1 resource');
  expect(kubectl.get('widgets.demo.example.com', '-l', 'once=yes').items).toHaveLength(1);
});

test('Stop ends the writes at once, and only the one under way is in doubt', async ({ page }) => {
  // The real server, a quarter of a second away, so that there is time to press the button.
  const relay = createServer((client) => {
    const upstream = connect(Number(new URL(sandbox.server).port), '127.0.0.1');
    client.on('data', (data) => setTimeout(() => upstream.write(data), 250));
    upstream.pipe(client).on('close', () => upstream.destroy());
    for (const socket of [client, upstream]) socket.on('error', () => client.destroy());
  }).listen(0, '127.0.0.1');
  await once(relay, 'listening');
  const { file, config } = copyKubeconfig();
  config('set-cluster', 'sandbox', `--server=https://127.0.0.1:${(relay.address() as AddressInfo).port}`);
  const distant = await startFormwork(['--kubeconfig', file]);
  try {
    const items = Array.from({ length: 14 }, (_, i) => widget(`s${i}`, { size: i }, { labels: { stop: 'yes' } }));
    await page.goto(distant.url);
    await openFiles(page, { 'many.json': JSON.stringify({ apiVersion: 'v1', kind: 'List', items }) });
    await button(page, 'Apply to sandbox').click();
    await page.waitForFunction(() => document.body.textContent.includes('Created'));
    await button(page, 'Stop').press('Enter');
    await expect(panel(page)).toContainText(/May be applied: 1 · Not applied: \d+/);
    const told = Number(/Stopped after (\d+)/.exec(await panel(page).innerText())[1]);
    const written = () => kubectl.get('widgets.demo.example.com', '-l', 'stop=yes').items.length;
    expect([told, told + 1]).toContain(written());
    await press(page, 'Retry', 'Applied 14 resources');
    expect(written()).toBe(14);
  } finally {
    await distant.stop();
    relay.close();
  }
});

test('a Deployment whose rollout is stuck does not read as available', async ({ page }) => {
  kubectl.run(['create', 'deployment', 'stuck', '--image=app']);
  const conditions = [
    { type: 'Available', status: 'True' },
    { type: 'Progressing', status: 'False', reason: 'ProgressDeadlineExceeded' },
  ];
  kubectl.patch('deployment', 'stuck', { status: { conditions } }, '--subresource=status');
  await openFromCluster(page, 'Deployment', 'stuck');
  await expect(page.getByRole('region', { name: 'Live status' })).toContainText('Not progressing');
});

test('a tab keeps its context when the kubeconfig moves on, and has none when that context goes', async ({ page }) => {
  const { file, config } = copyKubeconfig();
  const own = await startFormwork(['--kubeconfig', file]);
  try {
    await page.goto(own.url);
    await expect(button(page, 'Apply to sandbox')).toBeVisible();
    config('set-context', 'production', '--cluster=sandbox', '--user=admin');
    config('use-context', 'production');
    await page.reload();
    await expect(button(page, 'Apply to sandbox')).toBeVisible();
    config('delete-context', 'sandbox');
    await page.reload();
    await expect(button(page, 'Choose a context to apply')).toBeVisible();
  } finally {
    await own.stop();
  }
});

test('when the cluster goes away the page says so, marks the status stale, and a retry goes through', async ({
  page,
}) => {
  await start(page, { 'a.yaml': widgetYaml('patient', '  size: 1') });
  await press(page, 'Apply to sandbox', 'Applied 1 resource');
  const status = page.getByRole('region', { name: 'Live status' });
  await expect(status).toContainText('In the cluster');
  await sandbox.killApiServer();
  await expect(status).toContainText('Status is stale');
  const picker = page.getByRole('button', { name: /^Cluster:/ });
  await expect(picker).toHaveAccessibleName(/Not connected$/, { timeout: 15_000 });
  await setField(page, '/spec/size', '2');
  await press(page, 'Apply to sandbox', 'Nothing was applied');
  await expect(panel(page).getByRole('alert')).toContainText(sandbox.server);
  await expectAccessible(page);
  await sandbox.restartApiServer();
  await expect(picker).toHaveAccessibleName(/, Connected$/, { timeout: 15_000 });
  await press(page, 'Retry', 'Applied 1 resource');
  expect(specOf('patient').size).toBe(2);
  await expect(status).toContainText('In the cluster', { timeout: 45_000 });
});
