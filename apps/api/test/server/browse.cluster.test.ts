import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { fromJson, parseFile, toJson } from '@formwork/document';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { findingsOf } from '../../../../packages/packs/test/all-packs/support/inspect.ts';
import { deployment, secret } from '../../../../packages/packs/test/app/objects.ts';
import { clusterDefinitions } from '../../src/cluster/kubeconfig-definitions.ts';
import { resourcePath } from '../../src/cluster/resource-path.ts';
import { findBinaries } from '../../src/sandbox/find-binaries.ts';
import { type Sandbox, startSandbox } from '../../src/sandbox/start-sandbox.ts';
import { pullSchemas } from '../../src/schemas/pull-schemas.ts';
import { SchemaLocations } from '../../src/schemas/schema-locations.ts';
import { lookInCluster } from '../../src/validate/look-in-cluster.ts';
import { appForTest, startApp, type TestApp } from '../support/app.ts';
import { cactusCrd } from '../support/cactus.ts';
import { makeCertificate } from '../support/certificate.ts';
import { folderWith } from '../support/folder.ts';
import { kubeconfigFile } from '../support/mock-cluster.ts';

const RBAC = 'rbac.authorization.k8s.io/v1';
const CACTI = 'apiVersion=a.example.com/v1&kind=Cactus';
const carol = makeCertificate('carol');
let sandbox: Sandbox<'alice' | 'bob'>;
let laptop: TestApp;

async function create(object) {
  const served = await sandbox.admin.resolve(object.apiVersion, object.kind);
  const answer = await sandbox.admin.send({
    method: 'POST',
    path: resourcePath(served, object.metadata.namespace),
    body: toJson(object),
  });
  expect(answer.status, answer.text).toBe(201);
  return answer;
}

async function giveTeam(namespace: string, users: string[]) {
  const metadata = { name: 'team', namespace };
  await create({ apiVersion: 'v1', kind: 'Namespace', metadata: { name: namespace } });
  await create({
    apiVersion: RBAC,
    kind: 'Role',
    metadata,
    rules: [{ apiGroups: ['a.example.com'], resources: ['cacti'], verbs: ['*'] }],
  });
  await create({
    apiVersion: RBAC,
    kind: 'RoleBinding',
    metadata,
    roleRef: { kind: 'Role', name: 'team' },
    subjects: users.map((name) => ({ kind: 'User', name })),
  });
  await create({ apiVersion: 'a.example.com/v1', kind: 'Cactus', metadata: { name: `of-${namespace}`, namespace } });
}

const names = (answer) => answer.json().objects?.map(({ name }) => name) ?? answer.json().error.code;
const asUser = (user: object) =>
  appForTest({ kubeconfig: kubeconfigFile({ server: sandbox.server, 'certificate-authority': sandbox.caFile }, user) });

const twoReplicas = () => Promise.all([1, 2].map(() => appForTest({ kubeconfig: sandbox.kubeconfig, shared: true })));

beforeAll(async () => {
  sandbox = await startSandbox({
    users: ['alice', 'bob'],
    clientCaFile: carol.certFile,
    crds: [
      cactusCrd('a.example.com', 'Namespaced', { seed: { type: 'integer', default: 9007199254740993n } }),
      cactusCrd('b.example.com', 'Cluster', { colour: { type: 'string' } }),
    ],
  });
  await giveTeam('team-a', ['alice', 'carol']);
  await giveTeam('team-b', ['bob']);
  await create({ apiVersion: 'b.example.com/v1', kind: 'Cactus', metadata: { name: 'everywhere' } });
  laptop = await startApp({ kubeconfig: sandbox.kubeconfig });
});

afterAll(async () => {
  await laptop?.close();
  await sandbox?.stop();
});

test('two kinds of one name keep their own plural, scope and schema', async () => {
  const definition = async (group: string) =>
    fromJson((await laptop.get(`cluster/definition?apiVersion=${group}/v1&kind=Cactus`)).body);
  const [a, b] = [await definition('a.example.com'), await definition('b.example.com')];
  expect(a).toMatchObject({
    plural: 'cacti',
    namespaced: true,
    source: 'cluster',
    origin: 'sandbox',
    statusSubresource: true,
  });
  expect(Object.keys(a.schema.properties.spec.properties)).toEqual(['seed']);
  expect([b.namespaced, Object.keys(b.schema.properties.spec.properties)]).toEqual([false, ['colour']]);
  expect(names(await laptop.get(`cluster/objects?${CACTI}&namespace=team-a`))).toEqual(['of-team-a']);
  expect(names(await laptop.get(`cluster/objects?${CACTI}&namespace=*`))).toEqual(['of-team-a', 'of-team-b']);
  expect(names(await laptop.get('cluster/objects?apiVersion=b.example.com/v1&kind=Cactus&namespace=team-a'))).toEqual([
    'everywhere',
  ]);
});

test('every kind that the cluster lists has a schema', async () => {
  const { kinds, kubernetesVersion } = (await laptop.get('cluster/kinds')).json();
  expect(kubernetesVersion).toBe('1.34');
  const id = ({ group, version, kind }) => `${group}/${version}/${kind}`;
  const apiVersions = kinds.map(({ group, version }) => (group ? `${group}/${version}` : version));
  const defined = new Set((await clusterDefinitions({ kubeconfig: sandbox.kubeconfig }, apiVersions)).map(id));
  expect(kinds.map(id)).toEqual(
    expect.arrayContaining(['apps/v1/Deployment', 'networking.k8s.io/v1/Ingress', '/v1/Secret']),
  );
  expect(kinds.map(id).filter((kind) => !defined.has(kind))).toEqual([]);
});

test('a user with one Role gets kinds and schemas, and "not allowed" for the rest', async () => {
  const get = (route: string) => laptop.get(`cluster/${route}&context=alice`);
  expect((await get('kinds?')).json().kinds).toContainEqual(
    expect.objectContaining({ group: 'a.example.com', plural: 'cacti' }),
  );
  expect((await get(`definition?${CACTI}`)).json().schema.properties.spec).toBeDefined();
  expect(names(await get(`objects?${CACTI}&namespace=team-a`))).toEqual(['of-team-a']);
  for (const route of ['namespaces?', 'nodes?', `objects?${CACTI}`, 'keys?kind=Secret&name=a']) {
    expect((await get(route)).json().error).toEqual({
      code: 'forbidden',
      message: expect.stringMatching(/^Not allowed.*alice/),
    });
  }
});

test("a Secret's key names reach the caller and its values never do", async () => {
  const annotations = { 'kubectl.kubernetes.io/last-applied-configuration': 'CANARY' };
  await create({
    apiVersion: 'v1',
    kind: 'Secret',
    metadata: { name: 'api', namespace: 'default', annotations },
    stringData: { token: 'CANARY', 'ca.crt': 'CANARY' },
  });
  expect((await laptop.get('cluster/keys?kind=Secret&name=api')).json()).toEqual({ keys: ['ca.crt', 'token'] });
  expect((await laptop.get('cluster/objects?apiVersion=v1&kind=Secret')).json()).toEqual({
    objects: [{ name: 'api', namespace: 'default', uid: expect.any(String), created: expect.any(String), labels: {} }],
  });
  expect((await laptop.get('cluster/keys?kind=Secret&name=gone')).json().error.code).toBe('not-found');
});

test('nodes come with their labels and taints', async () => {
  const taint = { key: 'gpu', value: 'yes', effect: 'NoSchedule' };
  await create({
    apiVersion: 'v1',
    kind: 'Node',
    metadata: { name: 'n1', labels: { zone: 'a' } },
    spec: { unschedulable: true, taints: [taint] },
  });
  expect((await laptop.get('cluster/nodes')).json().nodes).toEqual([
    { name: 'n1', labels: { zone: 'a' }, unschedulable: true, taints: expect.arrayContaining([taint]) },
  ]);
});

test('a long list comes in pages', async () => {
  for (let i = 0; i < 501; i++)
    await create({ apiVersion: 'v1', kind: 'ConfigMap', metadata: { name: `c${1000 + i}`, namespace: 'team-b' } });
  const route = 'cluster/objects?apiVersion=v1&kind=ConfigMap&namespace=team-b';
  const first = (await laptop.get(route)).json();
  const second = await laptop.get(`${route}&continue=${encodeURIComponent(first.continue)}`);
  expect([first.objects.length, names(second), second.json().continue]).toEqual([500, ['c1500'], undefined]);
});

describe('credentials', () => {
  const route = `cluster/objects?${CACTI}&namespace=team-a`;

  test('a client certificate signs in, and its socket serves nobody else', async () => {
    const certified = await asUser({ 'client-certificate': carol.certFile, 'client-key-data': btoa(carol.key) });
    expect(names(await certified.get(route))).toEqual(['of-team-a']);
    expect(names(await (await asUser({})).get(route))).toBe('forbidden');
  });

  test('a key that does not fit, and a token that is no longer valid, each get their own message', async () => {
    const broken = await asUser({ 'client-certificate': carol.certFile, 'client-key-data': btoa('no key') });
    expect(names(await broken.get(route))).toBe('credentials-failed');
    expect(names(await (await asUser({ token: 'expired' })).get(route))).toBe('credentials-rejected');
  });

  test('impersonation narrows an administrator', async () => {
    const { get } = await asUser({ token: sandbox.tokens.admin, as: 'bob', 'as-groups': ['x', 'y'] });
    expect((await get(route)).json().error.message).toContain('"bob"');
  });
});

test('on two shared replicas, RBAC decides what each of two users reads', async () => {
  const { alice, bob } = sandbox.tokens;
  for (const { get } of await twoReplicas()) {
    const list = async (namespace: string, token: string) =>
      names(await get(`cluster/objects?${CACTI}&namespace=${namespace}`, token));
    expect([await list('team-a', alice), await list('team-a', bob)]).toEqual([['of-team-a'], 'forbidden']);
    expect([await list('team-b', bob), await list('team-b', alice)]).toEqual([['of-team-b'], 'forbidden']);
    expect((await get(`cluster/definition?${CACTI}`, alice)).statusCode).toBe(200);
    expect((await get(`cluster/definition?${CACTI}`, 'made-up')).statusCode).toBe(401);
    expect((await get('session', alice)).json()).toMatchObject({
      mode: 'shared',
      authorized: true,
      user: 'alice',
      contexts: [{ name: 'sandbox' }],
    });
    expect((await get('session', 'made-up')).json()).toMatchObject({ authorized: false, contexts: [] });
  }
});

test('on two shared replicas, RBAC decides what each of two users writes, and the log names them', async () => {
  const [first, second] = await twoReplicas();
  const apply = async ({ post }: TestApp, user: 'alice' | 'bob', namespace: string) => {
    const yaml = `apiVersion: a.example.com/v1\nkind: Cactus\nmetadata: {name: by-${user}}\n`;
    const { body } = await post(
      'cluster/apply',
      { context: 'sandbox', namespace, documents: [{ id: 'a', yaml }] },
      sandbox.tokens[user],
    );
    return JSON.parse(body.trim().split('\n').at(-1)).outcome;
  };
  expect([await apply(first, 'alice', 'team-a'), await apply(first, 'bob', 'team-a')]).toEqual(['applied', 'stopped']);
  expect([await apply(second, 'bob', 'team-b'), await apply(second, 'alice', 'team-b')]).toEqual([
    'applied',
    'stopped',
  ]);
  expect(names(await laptop.get(`cluster/objects?${CACTI}&namespace=*`))).toEqual([
    'by-alice',
    'of-team-a',
    'by-bob',
    'of-team-b',
  ]);
  const log = [...first.logs, ...second.logs];
  expect(log.map((line) => JSON.parse(line)).filter(({ msg }) => msg === 'write')).toMatchObject([
    { user: 'alice', action: 'create', kind: 'Cactus', namespace: 'team-a', name: 'by-alice', outcome: 'applied' },
    { user: 'bob', action: 'create', kind: 'Cactus', namespace: 'team-b', name: 'by-bob', outcome: 'applied' },
  ]);
  expect(log.join()).not.toContain(sandbox.tokens.alice);
});

test('a shared server reads no large body for a made-up token', async () => {
  const [{ post }] = await twoReplicas();
  const code = async (token: string) =>
    (await post('cluster/apply', { filler: 'x'.repeat(100_000) }, token)).json().error.code;
  expect([await code('made-up'), await code(sandbox.tokens.alice)]).toEqual(['credentials-rejected', 'bad-request']);
});

test('the API server takes the deployment manifests, under the restricted pod security level', async () => {
  const kubectl = join(dirname(findBinaries().apiServer), 'kubectl');
  const folder = fileURLToPath(new URL('../../../../deploy', import.meta.url));
  const built = execFileSync(
    existsSync(kubectl) ? kubectl : 'kubectl',
    ['--kubeconfig', sandbox.kubeconfig, 'kustomize', folder],
    { encoding: 'utf8' },
  );
  const objects = parseFile(built).documents.map(({ content }) => content.value);
  for (const object of objects) expect((await create(object)).warnings).toEqual([]);
  expect(objects.map(({ kind }) => kind)).toEqual([
    'Namespace',
    'ServiceAccount',
    'Service',
    'Deployment',
    'PodDisruptionBudget',
  ]);
  expect(objects[3].spec.replicas).toBe(2);
});

test("a pulled folder gives the cluster's own definitions, and a second pull removes only what is gone", async () => {
  const flags = { kubeconfig: sandbox.kubeconfig };
  const folder = folderWith({ 'a.example.com/mine_v1.json': '{}' });
  const contents = () =>
    readdirSync(folder, { recursive: true, encoding: 'utf8' })
      .filter((name) => name.endsWith('.json'))
      .map((name) => [name, readFileSync(join(folder, name), 'utf8')]);
  await pullSchemas(folder, flags);
  const first = contents();

  const source = new SchemaLocations({ schemaLocation: [folder] }).source('folder');
  const [cactus] = await clusterDefinitions(flags, ['a.example.com/v1']);
  expect(await source.load([cactus])).toMatchObject([{ schema: cactus.schema, plural: 'cacti', namespaced: true }]);
  const deployment = { group: 'apps', version: 'v1', kind: 'Deployment' };
  expect(await source.load([deployment])).toMatchObject([{ native: true, statusSubresource: true }]);
  expect((await source.list()).kinds).toContainEqual(
    expect.objectContaining({ ...deployment, shortNames: ['deploy'] }),
  );

  const index = join(folder, 'index.json');
  writeFileSync(index, readFileSync(index, 'utf8').replace('\n', '\n{"g":"apps","kinds":[["gone",["v1"]]]},'));
  writeFileSync(join(folder, 'apps/gone_v1.json'), '{}');
  expect(await pullSchemas(folder, flags)).toContain('removed 1');
  expect(contents()).toEqual(first);
});

test('a broken API group is reported and hides no other', async () => {
  const spec = {
    group: 'broken.example.com',
    version: 'v1',
    groupPriorityMinimum: 1,
    versionPriority: 1,
    insecureSkipTLSVerify: true,
    service: { namespace: 'default', name: 'absent' },
  };
  await create({
    apiVersion: 'apiregistration.k8s.io/v1',
    kind: 'APIService',
    metadata: { name: 'v1.broken.example.com' },
    spec,
  });
  const discover = async () => (await laptop.get('cluster/kinds')).json();
  await expect
    .poll(discover, { timeout: 20_000 })
    .toMatchObject({ failures: [{ apiVersion: 'broken.example.com/v1' }] });
  expect((await discover()).kinds.filter(({ kind }) => kind === 'Cactus')).toHaveLength(2);
  expect((await laptop.get('cluster/definition?apiVersion=apps/v1&kind=Deployment')).json().native).toBe(true);
});

test('a cluster that goes down is unreachable, and works again when it is back', async () => {
  await sandbox.killApiServer();
  expect((await laptop.get('cluster/namespaces')).json().error).toEqual({
    code: 'unreachable',
    message: expect.stringContaining(sandbox.server),
  });
  await sandbox.restartApiServer();
  expect((await laptop.get('cluster/namespaces')).json().namespaces).toContain('team-a');
});

test('the command looks in the cluster before it says that an object is missing', async () => {
  await create(secret('default/logins'));
  const container = 'envFrom: [{secretRef: {name: logins}}, {secretRef: {name: nowhere}}]';
  const findings = await findingsOf([deployment('shop', { container }), secret('login')]);
  expect(findings.map(({ code }) => code)).toEqual(['near-miss', 'missing-target']);
  const [report] = await lookInCluster([{ findings }], sandbox.admin);
  expect(report.findings.map(({ message }) => message)).toEqual([
    'Secret "nowhere" is not in these files, nor in the cluster.',
  ]);
});
