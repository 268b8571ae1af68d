import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { dirname, join } from 'node:path';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { explain, textsOf, yaml } from '../../../../packages/packs/test/all-packs/support/inspect.ts';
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
let stopScheduler: () => Promise<unknown>;
let nodes: object[];
let podCount = 0;

const call = (method, path, body?) =>
  sandbox.admin.readJson({ method, path: ['api', 'v1', ...path.split('/')], body: body && JSON.stringify(body) });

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
  const program = join(dirname(findBinaries().apiServer), 'kube-scheduler');
  const flags = [`--kubeconfig=${sandbox.kubeconfig}`, '--secure-port=0', '--leader-elect=false', '--kube-api-qps=500'];
  const scheduler = spawn(program, flags, { stdio: 'ignore' });
  await once(scheduler, 'spawn');
  const ended = once(scheduler, 'close');
  stopScheduler = async () => scheduler.kill('SIGKILL') && ended;
});

afterAll(async () => {
  await stopScheduler?.();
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
