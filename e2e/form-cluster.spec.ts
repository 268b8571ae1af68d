import { type Sandbox, startSandbox } from '../apps/api/src/sandbox/start-sandbox.ts';
import certManager from '../packages/packs/src/cert-manager/pack.ts';
import { addField, choose, downloadObjects, expand, form, input, ownButton, type } from './support/form.ts';
import { startFormwork } from './support/formwork.ts';
import { field, newResource, openFiles } from './support/page.ts';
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

const REQUIRED = 'requiredDuringSchedulingIgnoredDuringExecution';
const named = (kind: string, name: string, spec: object) => ({
  apiVersion: 'cert-manager.io/v1',
  kind,
  metadata: { name },
  spec,
});

const podSpec = {
  affinity: {
    nodeAffinity: {
      [REQUIRED]: { nodeSelectorTerms: [{ matchExpressions: [{ key: 'zone', operator: 'In', values: ['a', 'b'] }] }] },
    },
  },
  tolerations: [{ key: 'edge', operator: 'Exists', effect: 'NoSchedule' }],
};
const clusterIssuer = named('ClusterIssuer', 'letsencrypt', {
  acme: {
    server: 'https://acme-staging-v02.api.letsencrypt.org/directory',
    email: 'ops@example.com',
    privateKeySecretRef: { name: 'acme-account' },
    solvers: [
      { http01: { ingress: { ingressClassName: 'nginx', podTemplate: { spec: podSpec } } } },
      {
        dns01: { cloudflare: { apiTokenSecretRef: { name: 'cloudflare', key: 'token' } } },
        selector: { dnsZones: ['example.com'] },
      },
    ],
  },
});
const issuer = named('Issuer', 'self-signed', { selfSigned: {} });
const keystore = { create: true, passwordSecretRef: { name: 'keystore', key: 'password' } };
const certificate = named('Certificate', 'web', {
  secretName: 'web-tls',
  issuerRef: { name: 'letsencrypt', kind: 'ClusterIssuer' },
  dnsNames: ['example.com', 'www.example.com'],
  keystores: { pkcs12: keystore, jks: keystore },
});

async function buildHttpSolver(page, solver: string) {
  await choose(field(page, solver), 'Challenge type', 'HTTP-01');
  await choose(field(page, solver), 'Route', 'Ingress');
  await choose(field(page, solver), 'Ingress selection', 'Ingress class');
  await type(page, `${solver}/http01/ingress/ingressClassName`, 'nginx');
  const pod = `${solver}/http01/ingress/podTemplate/spec`;
  await expand(page, `${solver}/http01/ingress/podTemplate`);
  await expand(page, pod);

  await addField(page, `${pod}/affinity`);
  await ownButton(page, `${pod}/affinity`, 'Add rule').click();
  await page.getByRole('option', { name: 'Must run on certain nodes' }).click();
  await page.keyboard.type('zone');
  await input(page, `${pod}/affinity/nodeAffinity/${REQUIRED}/nodeSelectorTerms/0/matchExpressions/0/values`).focus();
  await page.keyboard.type('a\nb');

  await ownButton(page, `${pod}/tolerations`, 'Add toleration').click();
  await page.keyboard.type('edge');
  await input(page, `${pod}/tolerations/0/operator`).selectOption('Exists');
  await input(page, `${pod}/tolerations/0/effect`).selectOption('NoSchedule');
}

async function buildClusterIssuer(page) {
  await newResource(page, 'ClusterIssuer');
  await type(page, '/metadata/name', 'letsencrypt');
  await choose(form(page), 'Issuer type', 'ACME');
  await input(page, '/spec/acme/server').click();
  await page.getByRole('option', { name: /Let's Encrypt staging/ }).click();
  await type(page, '/spec/acme/email', 'ops@example.com');
  await type(page, '/spec/acme/privateKeySecretRef/name', 'acme-account');

  await ownButton(page, '/spec/acme/solvers', 'Add solver').click();
  await buildHttpSolver(page, '/spec/acme/solvers/0');

  const solver = '/spec/acme/solvers/1';
  await ownButton(page, '/spec/acme/solvers', 'Add solver').click();
  await choose(field(page, solver), 'Challenge type', 'DNS-01');
  await choose(field(page, solver), 'DNS provider', 'Cloudflare');
  await choose(field(page, solver), 'Credential', 'API token');
  await type(page, `${solver}/dns01/cloudflare/apiTokenSecretRef/name`, 'cloudflare');
  await type(page, `${solver}/dns01/cloudflare/apiTokenSecretRef/key`, 'token');
  await expand(page, `${solver}/selector`);
  await type(page, `${solver}/selector/dnsZones/0`, 'example.com');
}

async function buildCertificate(page) {
  await newResource(page, 'Certificate');
  await type(page, '/metadata/name', 'web');
  await type(page, '/spec/secretName', 'web-tls');
  await type(page, '/spec/issuerRef/kind', 'ClusterIssuer');
  await input(page, '/spec/issuerRef/name').click();
  await page.getByRole('option', { name: /letsencrypt/ }).click();
  await input(page, '/spec/dnsNames').focus();
  await page.keyboard.type('example.com\nwww.example.com');
  await addField(page, '/spec/keystores');
  for (const store of ['/spec/keystores/pkcs12', '/spec/keystores/jks']) {
    await ownButton(page, store, /^Add /).click();
    await field(page, store)
      .locator('[data-choice]')
      .getByRole('radio', { name: /Secret/ })
      .check();
    await type(page, `${store}/passwordSecretRef/name`, 'keystore');
    await type(page, `${store}/passwordSecretRef/key`, 'password');
  }
}

test('issuers and a Certificate go from the form to the download and the cluster', async ({ page }) => {
  await page.goto(server.url);
  await buildClusterIssuer(page);
  expect(await downloadObjects(page)).toEqual([clusterIssuer]);

  await newResource(page, 'Issuer');
  await type(page, '/metadata/name', 'self-signed');
  await choose(form(page), 'Issuer type', 'Self-signed');
  expect(await downloadObjects(page)).toContainEqual(issuer);

  await buildCertificate(page);
  expect(await downloadObjects(page)).toContainEqual(certificate);

  await page.getByRole('button', { name: 'Apply to sandbox' }).click();
  await expect(page.getByRole('heading', { name: 'Applied 3 resources' })).toBeVisible();
  const read = (...path: string[]) => sandbox.admin.readJson({ path: ['apis', 'cert-manager.io', 'v1', ...path] });
  expect((await read('clusterissuers', 'letsencrypt')).spec).toEqual(clusterIssuer.spec);
  expect((await read('namespaces', 'default', 'issuers', 'self-signed')).spec).toEqual(issuer.spec);
  expect((await read('namespaces', 'default', 'certificates', 'web')).spec).toEqual(certificate.spec);
});

test("a reference offers the cluster's Secrets and their keys, and no value reaches the page", async ({ page }) => {
  const secret = {
    apiVersion: 'v1',
    kind: 'Secret',
    metadata: { name: 'live-token' },
    stringData: { api: 'CANARY-7' },
  };
  const path = ['api', 'v1', 'namespaces', 'default', 'secrets'];
  await sandbox.admin.send({ method: 'POST', path, body: JSON.stringify(secret), contentType: 'application/json' });
  const answers = [];
  const record = (response) => /cluster\/(objects|keys)/.test(response.url()) && answers.push(response.text());
  page.on('response', record);

  await page.goto(server.url);
  const solvers = [{ dns01: { cloudflare: { apiTokenSecretRef: {} } } }];
  await openFiles(page, { 'issuer.json': JSON.stringify(named('Issuer', 'dns', { acme: { solvers } })) });
  const reference = '/spec/acme/solvers/0/dns01/cloudflare/apiTokenSecretRef';
  await input(page, `${reference}/name`).click();
  await page.getByRole('option', { name: 'live-token in the cluster' }).click();
  await input(page, `${reference}/key`).click();
  await page.getByRole('option', { name: 'api in the cluster' }).click();
  await expect(input(page, `${reference}/key`)).toHaveValue('api');
  page.off('response', record);
  expect(answers.length).toBeGreaterThan(1);
  expect((await Promise.all(answers)).join()).not.toMatch(/CANARY-7|Q0FOQVJZLTc/);
});
