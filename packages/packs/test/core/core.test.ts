import { secretPaths } from '@formwork/schemas/fields';
import { describe, expect, test } from 'vitest';
import { packs } from '../../src/index.ts';
import { blockOf, explain, findingsOf, textsOf, yaml } from '../all-packs/support/inspect.ts';

const ID = 'placement/spec/workers/0/pod';
const widget = (pod) => yaml(`{apiVersion: example.com/v1, kind: Widget, spec: {workers: [{pod: {${pod}}}]}}`);
const required = (...terms) =>
  `affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [${terms}]}}}`;
const term = (key, operator, values = '') =>
  `{matchExpressions: [{key: ${key}, operator: ${operator}, values: [${values}]}]}`;

describe('where a pod may run', () => {
  const nodes = yaml(`
- metadata: {name: a, labels: {zone: east, cores: "4"}}
- metadata: {name: b, labels: {zone: west, cores: "16"}}
  spec: {taints: [{key: busy, effect: PreferNoSchedule}]}
- metadata: {name: c}
  spec: {taints: [{key: gpu, value: big, effect: NoSchedule}]}`);
  const rows = (pod) => textsOf(blockOf(explain([widget(pod)], { nodes }), ID, 'table'));
  const ANY_TAINT = 'tolerations: [{operator: Exists}]';

  test.each([
    ['nodeSelector: {zone: east}', 'a'],
    [required(term('zone', 'In', 'east, west')), 'ab'],
    [`${required(term('zone', 'NotIn', 'east'))}, ${ANY_TAINT}`, 'bc'],
    [`${required(term('zone', 'Exists'))}, ${ANY_TAINT}`, 'ab'],
    [`${required(term('zone', 'DoesNotExist'))}, ${ANY_TAINT}`, 'c'],
    [required(term('cores', 'Gt', '"4"')), 'b'],
    [required(term('cores', 'Lt', '"5"')), 'a'],
    [required(term('zone', 'In', 'east'), term('zone', 'In', 'west')), 'ab'],
    [`nodeSelector: {zone: east}, ${required(term('zone', 'In', 'west'))}`, ''],
    [required('{matchFields: [{key: metadata.name, operator: In, values: [b]}]}'), 'b'],
    [required('{}'), ''],
    ['tolerations: [{key: gpu, value: big}]', 'acb'],
    ['tolerations: [{key: gpu, operator: Exists, effect: NoSchedule}]', 'acb'],
    ['tolerations: [{key: gpu}]', 'ab'],
    ['tolerations: [{key: gpu, value: big, effect: NoExecute}]', 'ab'],
  ])('%s passes %j', (pod, names) => {
    const passing = rows(pod).filter(([, result]) => result === 'Passes');
    expect(passing.map(([name]) => name).join('')).toBe(names);
  });

  test('a failing node has every reason', () => {
    expect(rows('nodeSelector: {zone: east}').at(-1)[2]).toBe(
      'The pod needs zone to be east, but the node has none; it does not tolerate gpu=big:NoSchedule.',
    );
  });

  test('a cordoned node fails', () => {
    const nodes = [{ metadata: { name: 'a' }, spec: { unschedulable: true } }];
    const [[, result]] = textsOf(blockOf(explain([widget('tolerations: [{key: gpu}]')], { nodes }), ID, 'table'));
    expect(result).toBe('Fails');
  });

  test('preferred nodes come first', () => {
    const preferred = `[{weight: 9, preference: ${term('zone', 'In', 'west')}}]`;
    const [first] = rows(
      `affinity: {nodeAffinity: {preferredDuringSchedulingIgnoredDuringExecution: ${preferred}}}, ${ANY_TAINT}`,
    );
    expect(first).toEqual(['b', 'Passes', 'Preferred, with weight 9.']);
  });

  test('a node whose taint discourages the pod passes, and says so', () => {
    expect(rows('tolerations: [{key: gpu, operator: Exists}]').at(-1)).toEqual([
      'b',
      'Passes',
      'The scheduler avoids it, as the pod does not tolerate busy:PreferNoSchedule.',
    ]);
  });

  test('each entry is a sentence that links to it, and there is no table without nodes', () => {
    const apart =
      '[{topologyKey: kubernetes.io/hostname, labelSelector: {matchLabels: {app: web}}, namespaceSelector: {}}]';
    const explanations = explain([
      widget(
        `nodeSelector: {disk: ssd}, affinity: {podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: ${apart}}}, tolerations: [{key: spot, operator: Exists, effect: NoExecute, tolerationSeconds: 60}]`,
      ),
    ]);
    const { sentences } = blockOf(explanations, ID, 'sentences');

    expect(sentences.map(({ text }) => text)).toEqual([
      'It runs only on nodes where disk is ssd.',
      'It never runs on the same node as a pod where app is web, in any namespace.',
      'It tolerates the taint spot with any value (NoExecute) for 60 seconds.',
      'Set in spec.workers[0].pod.',
    ]);
    expect(sentences[2].link.path).toEqual(['spec', 'workers', 0, 'pod', 'tolerations', 0]);
    expect(blockOf(explanations, ID, 'table')).toBeUndefined();
  });
});

describe('a CRD', () => {
  const crd = yaml(`
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: widgets.example.com}
spec:
  group: example.com
  scope: Namespaced
  names: {kind: Widget, plural: widgets}
  versions:
    - {name: v1, served: true, storage: true, schema: {openAPIV3Schema: {type: object, properties: {nodeSelector: {type: object}}}}}
status: {acceptedNames: {kind: "", plural: ""}, conditions: [], storedVersions: []}`);

  test('is a known kind', async () => {
    expect(await findingsOf([crd])).toEqual([]);
  });

  test('is explained by the form of its kind alone', () => {
    expect(explain([crd])).toMatchObject([
      { id: 'form', blocks: [{ type: 'form', definitions: [{ kind: 'Widget' }] }] },
    ]);
  });
});

test("a Secret's entries and last-applied annotation are Secret values", () => {
  const applied = 'kubectl.kubernetes.io/last-applied-configuration';
  const secret = {
    apiVersion: 'v1',
    kind: 'Secret',
    metadata: { annotations: { [applied]: '{}', note: 'a' } },
    data: { a: 'YQ==' },
    stringData: { b: 'b' },
  };
  expect(secretPaths(secret, packs)).toEqual([
    ['metadata', 'annotations', applied],
    ['data', 'a'],
    ['stringData', 'b'],
  ]);
});
