import { clickLineEnd, downloadYaml, expectAccessible, field, openFiles, resourceList } from './support/page.ts';
import { certificate, gadgetCrd } from './support/samples.ts';
import { expect, test } from './support/test.ts';

const issuer = `apiVersion: cert-manager.io/v1
kind: ClusterIssuer
metadata:
  name: letsencrypt
spec:
  acme:
    server: https://acme.example.com/directory
    privateKeySecretRef: {name: account}
    solvers:
      - http01:
          ingress:
            podTemplate:
              spec:
                nodeSelector: {zone: edge}
      - selector:
          dnsZones: [internal.example.com]
        dns01:
          cloudflare:
            apiTokenSecretRef: {name: cloudflare, key: token}
`;

const section = (page, name) => page.getByRole('region', { name });
const showTab = (page, name) => page.getByRole('tab', { name }).click();

async function explainTemplate(page, title, kind) {
  await page.getByRole('button', { name: title }).first().click();
  await resourceList(page)
    .getByRole('button', { name: new RegExp(`^${kind} `) })
    .first()
    .click();
  await showTab(page, 'Explain');
}

test.beforeEach(({ page, formwork }) => page.goto(formwork.url));

test('each name shows the solver that wins it, and links to that solver', async ({ page }) => {
  await openFiles(page, { 'a.yaml': `${issuer}---\n${certificate('web')}` });
  await showTab(page, 'Explain');
  const solvers = section(page, 'Which solver serves each name');
  await solvers.getByRole('textbox').fill('db.internal.example.com *.example.com');
  await expect(solvers.getByRole('row', { name: /^web\./ })).toContainText('HTTP-01');
  await expect(solvers.getByRole('row', { name: /^db\./ })).toContainText('Cloudflare');
  await expect(solvers.getByRole('row', { name: /^\*\./ })).toContainText(/no solver|none/i);
  await expect(section(page, /Where the pod may run/)).toContainText('zone is edge');
  await expectAccessible(page);
  await solvers.getByRole('button', { name: /Cloudflare/ }).click();
  await expect(field(page, '/spec/acme/solvers/1')).toBeInViewport();
});

test("a Certificate's timeline and Secret follow the YAML as it is typed", async ({ page }) => {
  await openFiles(page, {
    'a.yaml': certificate('web', '  keystores:\n    jks: {create: true, passwordSecretRef: {name: p, key: p}}\n'),
  });
  await showTab(page, 'Explain');
  await expect(section(page, /life/)).toContainText('Renews after 60 days');
  await expect(section(page, /web-tls will hold/)).toContainText('keystore.jks');
  await clickLineEnd(page, 'secretName');
  await page.keyboard.type('\nduration: 720h');
  await expect(section(page, /life/)).toContainText('Renews after 20 days');
  await expectAccessible(page);
});

test('a Stack shows its source, its values and the order of prerequisites', async ({ page }) => {
  const stack = (name, rest = '') =>
    `apiVersion: pulumi.com/v1\nkind: Stack\nmetadata: {name: ${name}}\nspec:\n  stack: acme/${name}\n  projectRepo: https://git.example.com/acme/${name}\n  branch: main\n${rest}`;
  const app = stack(
    'app',
    '  prerequisites: [{name: network}]\n  secretsRef:\n    db: {type: Literal, literal: {value: CANARY}}\n',
  );
  await openFiles(page, { 'a.yaml': `${app}---\n${stack('network')}` });
  await showTab(page, 'Explain');
  await expect(section(page, 'What this Stack runs')).toContainText('git.example.com/acme/app');
  await expect(section(page, 'Where each value comes from')).toContainText('db');
  await expect(page.getByRole('tabpanel')).not.toContainText('CANARY');
  await expect(section(page, 'The order of Stacks').getByRole('button', { name: 'network' }).first()).toBeVisible();
  await expectAccessible(page);
});

test('a WatchOperation shows its trigger and pipeline', async ({ page }) => {
  await explainTemplate(page, /Watch/, 'WatchOperation');
  await expect(section(page, 'What triggers it').getByRole('button').first()).toBeVisible();
  await expectAccessible(page);
  await section(page, 'The pipeline').getByRole('button', { name: /^1\b/ }).click();
  await expect(field(page, '/spec/operationTemplate/spec/pipeline/0')).toBeInViewport();
});

test('a CronOperation shows its next runs', async ({ page }) => {
  await page.clock.setFixedTime('2031-04-05T06:07:00Z');
  await openFiles(page, {
    'a.yaml':
      'apiVersion: ops.crossplane.io/v1alpha1\nkind: CronOperation\nmetadata: {name: a}\nspec:\n  schedule: 30 2 * * *\n',
  });
  await showTab(page, 'Explain');
  await expect(section(page, 'The next runs')).toContainText('Sun 6 Apr, 02:30');
});

test('the simulator fires hooks on pasted resources and renders what they capture', async ({ page }) => {
  await openFiles(page, {
    'a.yaml': `apiVersion: function-status-transformer.fn.crossplane.io/v1beta1
kind: StatusTransformation
statusConditionHooks:
  - matchers:
      - resources: [{name: db}]
        conditions: [{type: Synced, status: "False", message: "failed: (?P<Why>.+)"}]
    setConditions:
      - condition: {type: DatabaseReady, status: "False", reason: Failed, message: "Because {{ .Why }}"}
`,
  });
  await showTab(page, 'Explain');
  const observed = (status) =>
    `apiVersion: sql.example.com/v1\nkind: Database\nmetadata:\n  name: x\n  annotations: {crossplane.io/composition-resource-name: db}\nstatus:\n  conditions: [{type: Synced, status: "${status}", message: "failed: the quota is spent"}]\n`;
  const result = page
    .getByRole('tabpanel')
    .getByRole('button', { name: /Because the quota is spent/ })
    .first();
  await page.getByLabel('Observed resources').fill(observed('False'));
  await expect(result).toBeVisible();
  await expectAccessible(page);
  await page.getByLabel('Observed resources').fill(observed('True'));
  await expect(result).toBeHidden();
});

test('a CRD shows the form of its kind as its schema is edited, and that form writes nothing', async ({ page }) => {
  await openFiles(page, { 'crd.yaml': gadgetCrd() });
  await showTab(page, 'Explain');
  const preview = section(page, 'The form of Gadget');
  await preview.locator('[data-path="/spec/colour"]').getByRole('textbox').fill('red');
  expect(await downloadYaml(page)).toBe(gadgetCrd());
  await clickLineEnd(page, 'colour');
  await page.keyboard.insertText('\nteeth: {type: integer}');
  await expect(preview.locator('[data-path="/spec/teeth"]')).toBeVisible();
  await expectAccessible(page);
});

test('the graph links objects, marks a missing target and creates it', async ({ page }) => {
  await openFiles(page, { 'a.yaml': `${issuer}---\n${certificate('web')}` });
  await showTab(page, 'Graph');
  const graph = page.getByRole('tabpanel');
  await expect(graph.locator('.react-flow__edge')).toHaveCount(4);
  await expect(graph.getByRole('button', { name: 'Secret · generated web-tls' })).toBeVisible();
  await expectAccessible(page);
  await graph.getByRole('button', { name: 'Create Secret cloudflare' }).click();
  await expect(graph.getByText('missing')).toBeHidden();
  await graph.getByRole('button', { name: 'Secret cloudflare' }).click();
  await expect(field(page, '/stringData/token')).toBeVisible();
});

test('with 200 objects the graph stays legible around the selected one', async ({ page }) => {
  const many = Array.from({ length: 200 }, (_, i) =>
    certificate(`site-${i}`).replace('letsencrypt', `issuer-${i % 20}`),
  );
  await openFiles(page, { 'a.yaml': many.join('---\n') });
  await showTab(page, 'Graph');
  await resourceList(page)
    .getByRole('button', { name: /^Certificate site-7\b/ })
    .click();
  const node = page.getByRole('tabpanel').getByRole('button', { name: 'Certificate site-7', exact: true });
  await expect(node).toBeInViewport();
  expect((await node.boundingBox())?.height).toBeGreaterThan(35);
  expect(await page.locator('.react-flow__node').count()).toBeLessThan(150);
});
