import { pem } from '../packages/packs/test/cert-manager/read-sample.ts';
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
  await expect(section(page, /Where the pod of solver \d may run/)).toContainText('zone is edge');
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
  const arrow = section(page, 'The order of Stacks').locator('[data-linked]');
  await arrow.scrollIntoViewIfNeeded();
  await arrow.click({ force: true });
  await expect(page.locator('[data-path^="/spec/prerequisites/0"] input').first()).toBeFocused();
});

test('a WatchOperation shows its trigger and pipeline', async ({ page }) => {
  await explainTemplate(page, /Watch/, 'WatchOperation');
  await expect(section(page, 'What triggers it').getByRole('button').first()).toBeVisible();
  await expectAccessible(page);
  for (const box of await section(page, 'The pipeline').getByRole('button').all())
    await expect(box).toBeInViewport({ ratio: 0.99 });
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
  await expect(graph.getByText('missing')).toHaveCount(0);
  await graph.getByRole('button', { name: 'Secret cloudflare', exact: true }).click();
  await expect(field(page, '/stringData/token')).toBeVisible();
  expect(await downloadYaml(page)).toContain('name: cloudflare\n  namespace: cert-manager\n');
});

test('with 200 objects the graph shows the selected one beside the issuer that they all share', async ({ page }) => {
  const many = Array.from({ length: 199 }, (_, i) => certificate(`site-${i}`));
  await openFiles(page, { 'a.yaml': [issuer, ...many].join('---\n') });
  await showTab(page, 'Graph');
  await resourceList(page)
    .getByRole('button', { name: /^Certificate site-7\b/ })
    .click();
  const box = (name) => page.getByRole('tabpanel').getByRole('button', { name, exact: true });
  await expect(box('Certificate site-7')).toBeInViewport({ ratio: 0.9 });
  await expect(box('Secret · generated site-7-tls')).toBeInViewport({ ratio: 0.9 });
  await expect(page.locator('.react-flow__node[data-id$="copy 1"]')).toContainText('letsencrypt');
  await expect(page.locator('.react-flow__node[data-id$="copy 1"]')).toBeInViewport({ ratio: 0.9 });
  expect((await box('Certificate site-7').boundingBox())?.height).toBeGreaterThan(35);
  expect(await page.locator('.react-flow__node').count()).toBeLessThan(150);
});

test('the graph tells apart objects of one name in two namespaces', async ({ page }) => {
  const inNamespace = (namespace) => certificate('web').replace('metadata:', `metadata:\n  namespace: ${namespace}`);
  await openFiles(page, { 'a.yaml': `${inNamespace('shop')}---\n${inNamespace('blog')}` });
  await showTab(page, 'Graph');
  await page.getByRole('tabpanel').getByRole('button', { name: 'Certificate · blog web' }).click();
  await expect(field(page, '/metadata/namespace').locator('input')).toHaveValue('blog');
});

const APP = `apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: shop
spec:
  rules:
    - host: shop.example.com
      http:
        paths:
          - {path: /app, pathType: Prefix, backend: {service: {name: storefront, port: {number: 80}}}}
---
apiVersion: v1
kind: Service
metadata:
  name: storefront
spec:
  ports: [{port: 80, targetPort: http}]
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: shop
spec:
  selector: {matchLabels: {app: shop}}
  template:
    metadata: {labels: {app: shop}}
    spec:
      containers:
        - name: shop
          image: shop
          ports: [{name: http, containerPort: 8080}]
          env:
            - {name: MODE, valueFrom: {configMapKeyRef: {name: shop-settings, key: mode}}}
            - {name: TOKEN, valueFrom: {secretKeyRef: {name: payments, key: token}}}
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: shop-settings
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: feature-flags
`;

test('an app is wired in the graph, by pointer and by keyboard, and a URL is followed through it', async ({ page }) => {
  await page.setViewportSize({ width: 1024, height: 768 });
  await openFiles(page, { 'app.yaml': APP });
  await showTab(page, 'Graph');
  const graph = page.getByRole('tabpanel');
  const box = (name) => graph.getByRole('button', { name, exact: true });
  const arrows = graph.locator('.react-flow__edge');
  await expect(arrows).toHaveCount(4);

  await box('Service storefront').dragTo(box('Deployment shop'), { steps: 4 });
  await expect(arrows).toHaveCount(5);
  await page.keyboard.press('ControlOrMeta+z');
  await expect(arrows).toHaveCount(4);
  expect(await downloadYaml(page)).toBe(APP);

  await box('Connect Service storefront').press('Enter');
  await expect(page.getByRole('menuitem', { name: /^Deployment shop/ })).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(arrows).toHaveCount(5);
  const way = [
    'Host shop.example.com',
    'Ingress shop',
    'Service storefront',
    'Deployment shop',
    'ConfigMap shop-settings',
  ];
  for (const name of way) await expect(box(name)).toBeInViewport({ ratio: 0.999 });
  const lefts = await Promise.all(way.map(async (name) => (await box(name).boundingBox())?.x ?? 0));
  expect(lefts).toEqual(lefts.toSorted((a, b) => a - b));

  await box('ConfigMap feature-flags').dragTo(box('Deployment shop'), { steps: 4 });
  await page.getByRole('menuitem', { name: /environment variables/ }).click();
  await expect(arrows).toHaveCount(6);
  await box('1 missing').click();
  await expect(page.getByRole('list', { name: 'Missing objects' })).toContainText('Secret payments');
  await expectAccessible(page);
  await page.keyboard.press('Escape');

  await box('Zoom Out').click();
  const left = await box('Ingress shop').boundingBox();
  await showTab(page, 'Explain');
  await expect(page.getByRole('row', { name: /^Pods/ })).toContainText('Deployment shop, on port 8080');
  await page.getByRole('textbox', { name: 'URL' }).fill('http://shop.example.com/apple');
  await expect(page.getByRole('row', { name: /^Stops at rule/ })).toContainText('No path takes /apple');
  await showTab(page, 'Graph');
  await expect.poll(() => box('Ingress shop').boundingBox()).toEqual(left);

  await page.getByRole('button', { name: 'Add mode to shop-settings' }).click();
  expect(await downloadYaml(page)).toContain('name: shop-settings\ndata:\n  mode: ""');
});

test('a signing request and a CA bundle are shown decoded', async ({ page }) => {
  const request = `apiVersion: cert-manager.io/v1\nkind: CertificateRequest\nmetadata: {name: web}\nspec:\n  issuerRef: {name: ca}\n  request: ${btoa(pem('for-mutual-tls'))}\n`;
  const trusting = issuer.replace('    solvers:', `    caBundle: ${btoa(pem('root'))}\n    solvers:`);
  await openFiles(page, { 'a.yaml': `${request}---\n${trusting}` });
  await showTab(page, 'Explain');
  const asked = section(page, 'What the request asks for');
  await expect(asked.getByRole('row', { name: /^Subject/ })).toContainText('CN=www.example.com');
  await expect(asked.getByRole('row', { name: /^Signature/ })).toContainText('Valid');
  await resourceList(page)
    .getByRole('button', { name: /^ClusterIssuer / })
    .click();
  await section(page, /Authorities trusted/)
    .getByRole('button', { name: /CN=Example Root/ })
    .click();
  await expect(field(page, '/spec/acme/caBundle')).toBeInViewport();
});

test("the simulator's tables say which setter wins, and no word in them is broken", async ({ page }) => {
  await explainTemplate(page, /Composition that reports status/, 'Composition');
  const row = (name) => section(page, /Try the hooks/).getByRole('row', { name });
  await expect(row(/^1 fires/)).toContainText('Error = sample error');
  await expect(row(/^2 does not fire/)).toContainText('Synced of instance is False');
  await expect(row(/^DatabaseReady=False/)).toContainText('On the composite');
  await expect(row(/^DatabaseReady=Unknown/)).toContainText('Skipped');
  await expect(row(/^Warning/)).toContainText('sample error');
  const reason = row(/^DatabaseReady=False/).getByRole('button', { name: 'FailedToCreate' });
  expect((await reason.boundingBox())?.height).toBeLessThan(30);
});

test('a ManagedResourceDefinition shows the form of its kind', async ({ page }) => {
  await explainTemplate(page, /ManagedResourceDefinition/, 'ManagedResourceDefinition');
  await expect(section(page, 'The form of Bucket').getByRole('textbox', { name: /Region/ })).toBeVisible();
});

test("an XRD shows each version's form, to its last field", async ({ page }) => {
  const version = (name, count) => {
    const fields = Array.from({ length: count }, (_, i) => `${name}f${i}`);
    const properties = Object.fromEntries(fields.map((each) => [each, { type: 'string' }]));
    const spec = { type: 'object', required: fields, properties };
    return { name, served: true, referenceable: name === 'v1', schema: { openAPIV3Schema: { properties: { spec } } } };
  };
  const xrd = {
    apiVersion: 'apiextensions.crossplane.io/v2',
    kind: 'CompositeResourceDefinition',
    metadata: { name: 'apps.example.com' },
    spec: {
      group: 'example.com',
      names: { kind: 'App', plural: 'apps' },
      versions: [version('v1', 1), version('v2', 20)],
    },
  };
  await openFiles(page, { 'xrd.json': JSON.stringify(xrd) });
  await showTab(page, 'Explain');
  await page.getByLabel('Kind and version').selectOption({ label: 'App (example.com/v2)' });
  await field(page, '/spec/v2f0').hover();
  await expect(async () => {
    await page.mouse.wheel(0, 2000);
    await expect(field(page, '/spec/v2f19')).toBeInViewport({ timeout: 500 });
  }).toPass({ timeout: 10_000 });
});
