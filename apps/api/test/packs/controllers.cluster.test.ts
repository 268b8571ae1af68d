import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { dirname, join } from 'node:path';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import {
  blockOf,
  explain,
  findingsOf,
  textsOf,
  yaml,
} from '../../../../packages/packs/test/all-packs/support/inspect.ts';
import { ingress, ingressPath, object, service } from '../../../../packages/packs/test/app/objects.ts';
import { acme } from '../../../../packages/packs/test/cert-manager/objects.ts';
import { findBinaries } from '../../src/sandbox/find-binaries.ts';
import { type Sandbox, startSandbox } from '../../src/sandbox/start-sandbox.ts';

const NODES = yaml(`
- {name: east, labels: {zone: east, cores: "4"}}
- {name: west, labels: {zone: west, cores: "16"}}
- {name: busy, labels: {zone: north, cores: "32"}, spec: {taints: [{key: busy, effect: PreferNoSchedule}]}}
- {name: gpu, spec: {taints: [{key: gpu, value: big, effect: NoSchedule}]}}
- {name: draining, labels: {zone: east}, spec: {taints: [{key: drain, effect: NoExecute}]}}
- {name: cordoned, labels: {zone: east}, spec: {unschedulable: true}}
- {name: windows, labels: {zone: east, kubernetes.io/os: windows}}`);

const term = (key, operator, values = '') =>
  `{matchExpressions: [{key: ${key}, operator: ${operator}, values: [${values}]}]}`;
const required = (...terms) =>
  `affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [${terms}]}}}`;
const preferred = (weights) =>
  `affinity: {nodeAffinity: {preferredDuringSchedulingIgnoredDuringExecution: [${Object.entries(weights).map(
    ([zone, weight]) => `{weight: ${weight}, preference: ${term('zone', 'In', zone)}}`,
  )}]}}`;
const ANY_TAINT = 'tolerations: [{operator: Exists}]';

let sandbox: Sandbox;
const stops: (() => Promise<unknown>)[] = [];
let nodes: object[];
let podCount = 0;

const call = (method, path, body?) =>
  sandbox.admin.readJson({ method, path: ['api', 'v1', ...path.split('/')], body: body && JSON.stringify(body) });

async function startController(name, ...more) {
  const flags = [`--kubeconfig=${sandbox.kubeconfig}`, '--secure-port=0', '--leader-elect=false', '--kube-api-qps=500'];
  const child = spawn(join(dirname(findBinaries().apiServer), name), [...flags, ...more], { stdio: 'ignore' });
  await once(child, 'spawn');
  const ended = once(child, 'close');
  stops.push(async () => child.kill('SIGKILL') && ended);
}

beforeAll(async () => {
  sandbox = await startSandbox();
  await call('POST', 'namespaces', { metadata: { name: 'pods' } });
  await call('POST', 'namespaces/pods/serviceaccounts', { metadata: { name: 'solver' } });
  nodes = await Promise.all(
    NODES.map(async ({ name, labels, spec = {} }) => {
      const metadata = { name, labels: { 'kubernetes.io/os': 'linux', 'kubernetes.io/hostname': name, ...labels } };
      // So much room that it decides nothing.
      const status = { allocatable: { pods: '1000', cpu: '100000', memory: '1Pi' } };
      const created = await call('POST', 'nodes', { metadata, status });
      // This drops the not-ready taint that a new node is given.
      return call('PUT', `nodes/${name}`, { ...created, spec });
    }),
  );
  await startController('kube-scheduler');
});

afterAll(async () => {
  await Promise.all(stops.map((stop) => stop()));
  await sandbox?.stop();
});

/** The node that the scheduler gives a solver's pod, made as cert-manager makes it. Undefined if none fits. */
async function schedule(template, onlyNode?) {
  const name = `pod-${podCount++}`;
  const pin = onlyNode && { 'kubernetes.io/hostname': onlyNode };
  const nodeSelector = { 'kubernetes.io/os': 'linux', ...template.nodeSelector, ...pin };
  const spec = { ...template, nodeSelector, serviceAccountName: 'solver', containers: [{ name: 'a', image: 'a' }] };
  await call('POST', 'namespaces/pods/pods', { metadata: { name }, spec });
  const decided = async () => {
    const pod = await call('GET', `namespaces/pods/pods/${name}`);
    return pod.status.conditions?.some(({ type }) => type === 'PodScheduled') && pod;
  };
  return (await vi.waitUntil(decided, { timeout: 60_000, interval: 100 })).spec.nodeName;
}

function passingNodes(fields) {
  const podTemplate = fields && `podTemplate: {spec: {${fields}}}`;
  const explanations = explain([acme(`solvers: [{http01: {ingress: {${podTemplate}}}}]`)], { nodes });
  const rows = textsOf(explanations.find(({ id }) => id.startsWith('placement')).blocks.at(-1));
  return rows.filter(([, result]) => result === 'Passes').map(([name]) => name);
}

test.each([
  '',
  'nodeSelector: {zone: east}',
  'nodeSelector: {kubernetes.io/os: windows}',
  ANY_TAINT,
  `${required(term('zone', 'NotIn', 'east'))}, ${ANY_TAINT}`,
  `${required(term('zone', 'DoesNotExist'), term('cores', 'Lt', '"5"'))}, ${ANY_TAINT}`,
  required(term('cores', 'Gt', '"4"')),
  required('{matchFields: [{key: metadata.name, operator: NotIn, values: [west]}]}'),
  required('{}'),
  'tolerations: [{key: gpu, value: big}, {key: drain, operator: Exists, effect: NoSchedule}]',
  'tolerations: [{key: gpu}, {key: node.kubernetes.io/unschedulable, operator: Exists}]',
])('the table passes the nodes that kube-scheduler accepts for {%s}', async (fields) => {
  const accepted = await Promise.all(NODES.map(({ name }) => schedule(yaml(`{${fields}}`), name)));
  expect(passingNodes(fields).sort()).toEqual(accepted.filter(Boolean).sort());
});

test.each([
  preferred({ west: 10, east: 5 }),
  preferred({ north: 100, east: 30 }),
  `${preferred({ north: 100, east: 30 })}, tolerations: [{key: busy, operator: Exists}]`,
  required(term('cores', 'Gt', '"4"')),
])('the table starts with the node that kube-scheduler picks for {%s}', async (fields) => {
  expect(passingNodes(fields)[0]).toBe(await schedule(yaml(`{${fields}}`)));
});

const pod = (id, labels, ports, more = '') =>
  object(
    'v1',
    'Pod',
    id,
    `spec: {nodeName: east, containers: [{name: a, image: a, ports: [${ports}]}], ${more}}`,
    `labels: {${labels}}`,
  );
const starter = (name, port, policy = '') =>
  `{name: ${name}, image: a, ports: [{name: ${name}, containerPort: ${port}}], ${policy}}`;

const PODS = [
  pod(
    'shop/web',
    'app: shop, tier: web',
    '{name: http, containerPort: 8080}, {name: dns, containerPort: 53, protocol: UDP}',
  ),
  pod('shop/canary', 'app: shop, tier: canary', '{name: http, containerPort: 9090}, {name: extra, containerPort: 70}'),
  pod(
    'shop/mesh',
    'app: mesh',
    '',
    `initContainers: [${starter('proxy', 81, 'restartPolicy: Always')}, ${starter('setup', 82)}]`,
  ),
  pod('shop/worker', 'app: worker, tier: back', '{containerPort: 7000}'),
  pod('blog/blog', 'app: blog', '{name: http, containerPort: 80}'),
];
/** A selector, the rest of a port numbered 80, and the warning that the Service earns. */
const SERVICES = [
  ['app: shop', 'targetPort: http'],
  ['app: shop, tier: web', 'targetPort: 8080'],
  ['app: shop', 'targetPort: extra'],
  ['app: shop', 'targetPort: dns, protocol: UDP'],
  ['app: mesh', 'targetPort: proxy'],
  ['app: mesh', 'targetPort: 3000'],
  ['app: db', ''],
  ['app: shop', 'targetPort: https', 'target-port-name'],
  ['app: shop', 'targetPort: dns', 'target-port-name'],
  ['app: mesh', 'targetPort: setup', 'target-port-name'],
  ['app: shop, tier: web', '', 'target-port-number'],
  ['app: Shop', 'targetPort: http', 'selector-near-miss'],
  ['app: worker, tier: front', 'targetPort: 7000', 'selector-near-miss'],
  ['app: blog', 'targetPort: http', 'selector-near-miss'],
];

test("selectors and ports lead where kube-controller-manager's EndpointSlices do", async () => {
  const services = SERVICES.map(([selector, port], index) =>
    service(`shop/s${index}`, { selector, ports: `{port: 80, ${port}}` }),
  );
  for (const name of ['shop', 'blog']) await call('POST', 'namespaces', { metadata: { name } });
  for (const [index, each] of PODS.entries()) {
    const pods = `namespaces/${each.metadata.namespace}/pods`;
    const created = await vi.waitFor(() => call('POST', pods, each), { timeout: 30_000 });
    const status = { phase: 'Running', podIP: `10.1.0.${index + 1}`, conditions: [{ type: 'Ready', status: 'True' }] };
    await call('PUT', `${pods}/${each.metadata.name}/status`, { ...created, status });
  }
  for (const each of services) await call('POST', 'namespaces/shop/services', each);
  await startController('kube-controller-manager', '--controllers=endpointslice-controller');

  const readEndpoints = async (protocol) => {
    const path = ['apis', 'discovery.k8s.io', 'v1', 'namespaces', 'shop', 'endpointslices'];
    const { items } = await sandbox.admin.readJson({ method: 'GET', path });
    return services.map(({ metadata: { name } }) => {
      const slices = items.filter(({ metadata }) => metadata.labels['kubernetes.io/service-name'] === name);
      const reached = slices.flatMap(({ endpoints, ports }) =>
        (endpoints ?? []).flatMap(({ targetRef }) =>
          (ports ?? []).filter((each) => each.protocol === protocol).map(({ port }) => `${targetRef.name}:${port}`),
        ),
      );
      return slices.length > 0 && reached.sort();
    });
  };
  const explained = services.map((each) => {
    const way = explain([ingress('shop/a', { paths: ingressPath('/', each.metadata.name) }), each, ...PODS]);
    const answers = textsOf(blockOf(way, 'request', 'table')).map(([, text]) => /^Pod (\S+), on port (\d+)/.exec(text));
    return answers.flatMap((found) => (found ? `${found[1]}:${found[2]}` : [])).sort();
  });
  await expect.poll(() => readEndpoints('TCP'), { timeout: 45_000 }).toEqual(explained);
  // An Ingress does not reach this one, yet its Service is sound.
  expect((await readEndpoints('UDP')).flat()).toEqual(['web:53']);
  expect(explained[0]).toEqual(['canary:9090', 'web:8080']);

  for (const [index, [, , warning]] of SERVICES.entries()) {
    const findings = await findingsOf([services[index], ...PODS]);
    expect(findings.filter(({ severity }) => severity !== 'info').map(({ code }) => code)).toEqual(
      warning ? [`workloads/${warning}`] : [],
    );
    // The controller does not ask whether a numbered port is declared, so that Service has endpoints.
    if (warning) expect(explained[index].length > 0).toBe(warning === 'target-port-number');
  }
});
