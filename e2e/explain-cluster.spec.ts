import { type Sandbox, startSandbox } from '../apps/api/src/sandbox/start-sandbox.ts';
import { kubectlFor, widgetCrd } from '../apps/api/test/apply/objects.ts';
import { startFormwork } from './support/formwork.ts';
import { openFiles, problems } from './support/page.ts';
import { expect, test } from './support/test.ts';

let sandbox: Sandbox;
let server: Awaited<ReturnType<typeof startFormwork>>;
let kubectl: ReturnType<typeof kubectlFor>;

test.beforeAll(async () => {
  sandbox = await startSandbox({ crds: [widgetCrd()], users: ['guest'] });
  server = await startFormwork(['--kubeconfig', sandbox.kubeconfig]);
  kubectl = kubectlFor(sandbox);
});

test.afterAll(async () => {
  await server?.stop();
  await sandbox?.stop();
});

test.beforeEach(({ page }) => page.goto(server.url));

const POD =
  'apiVersion: v1\nkind: Pod\nmetadata: {name: a}\nspec:\n  nodeSelector: {zone: edge}\n  containers: [{name: a, image: a}]\n';

function addNode(name, zone, taints) {
  kubectl.run(['create', '-f', '-'], { apiVersion: 'v1', kind: 'Node', metadata: { name, labels: { zone } } });
  // The API server taints a new Node as not ready, and no controller is there to lift that.
  kubectl.patch('node', name, { spec: { taints } });
}

test("the node table says which of the cluster's nodes pass, and why the others fail", async ({ page }) => {
  addNode('edge-1', 'edge', []);
  addNode('edge-gpu', 'edge', [{ key: 'gpu', effect: 'NoSchedule' }]);
  addNode('core-1', 'core', []);
  await openFiles(page, { 'pod.yaml': POD });
  await page.clock.install();
  await page.getByRole('tab', { name: 'Explain' }).click();
  await expect(page.getByRole('row', { name: /^edge-1 / })).toContainText('Passes');
  await expect(page.getByRole('row', { name: /^edge-gpu / })).toContainText('does not tolerate gpu:NoSchedule');
  await expect(page.getByRole('row', { name: /^core-1 / })).toContainText('the node has core');

  kubectl.patch('node', 'edge-1', { spec: { taints: [{ key: 'busy', effect: 'PreferNoSchedule' }] } });
  await page.clock.fastForward(10_000);
  await expect(page.getByRole('row', { name: /^edge-1 / })).toContainText('The scheduler avoids it');
});

test('a user who may not list Nodes is told why none was checked', async ({ page }) => {
  const guest = await startFormwork(['--kubeconfig', sandbox.kubeconfig, '--context', 'guest']);
  try {
    await page.goto(guest.url);
    await openFiles(page, { 'pod.yaml': POD });
    await page.getByRole('tab', { name: 'Explain' }).click();
    await expect(page.getByRole('tabpanel')).toContainText(/No node was checked\..*nodes/);
  } finally {
    await guest.stop();
  }
});

test('after an apply the graph follows the live status', async ({ page }) => {
  await openFiles(page, {
    'a.yaml': 'apiVersion: demo.example.com/v1\nkind: Widget\nmetadata: {name: shop}\nspec: {size: 1}\n',
  });
  await page.getByRole('tab', { name: 'Graph' }).click();
  await page.getByRole('button', { name: 'Apply to sandbox' }).click();
  await expect(page.getByRole('heading', { name: /^Applied/ })).toBeVisible();
  for (const [status, name] of [
    ['False', 'Not ready'],
    ['True', 'Ready'],
  ]) {
    kubectl.patch('widget', 'shop', { status: { conditions: [{ type: 'Ready', status }] } }, '--subresource=status');
    await expect(page.locator('.react-flow__node').getByRole('img', { name, exact: true })).toBeVisible();
  }
});

test('what the cluster has is not called missing, and is not offered for creation', async ({ page }) => {
  kubectl.run(['create', 'secret', 'generic', 'live-login', '--from-literal=password=a']);
  const secrets = 'envFrom: [{secretRef: {name: live-login}}, {secretRef: {name: nowhere}}]';
  await openFiles(page, { 'pod.yaml': POD.replace('image: a', `image: a, ${secrets}`) });
  await page.getByRole('tab', { name: 'Graph' }).click();
  const graph = page.getByRole('tabpanel');
  await expect(graph.getByRole('button', { name: 'Secret · in the cluster live-login' })).toBeVisible();
  await expect(graph.getByRole('button', { name: /^Create / })).toHaveAccessibleName('Create Secret nowhere');
  await page.getByRole('button', { name: /^Problems/ }).click();
  await expect(problems(page)).toContainText('"nowhere" is not in these files, nor in the cluster');
  await expect(problems(page)).not.toContainText('live-login');

  kubectl.run(['create', 'secret', 'generic', 'nowhere']);
  await page.evaluate(() => dispatchEvent(new Event('focus')));
  await expect(graph.getByRole('button', { name: 'Secret · in the cluster nowhere' })).toBeVisible();
  await expect(graph.getByText('missing')).toHaveCount(0);
});
