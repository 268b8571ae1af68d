import { applyEdits, parseFile } from '@formwork/document';
import { definitionsFromCrd } from '@formwork/schemas';
import { createValidator } from '@formwork/schemas/validation';
import { describe, expect, test } from 'vitest';
import { packs } from '../../src/index.ts';
import { yaml } from '../all-packs/support/inspect.ts';

// Verdicts are held against a real API server elsewhere. These are about what a person is told.
const validator = createValidator({ packs, rules: [] });

async function check(text, options = {}) {
  const [{ findings }] = await validator.validate([{ name: 'a.yaml', parsed: parseFile(text) }], options);
  return findings.filter(({ source }) => source !== 'reference');
}

const object = (apiVersion, kind, body) => `apiVersion: ${apiVersion}\nkind: ${kind}\nmetadata: {name: a}\n${body}\n`;
const pod = (container, more = '') =>
  object('v1', 'Pod', `spec: {containers: [{name: a, image: a, ${container}}], ${more}}`);
const deployment = (spec) => object('apps/v1', 'Deployment', `spec: {${spec}}`);
const TEMPLATE = 'template: {metadata: {labels: {app: a}}, spec: {containers: [{name: a, image: a}]}}';

async function fix(text, options) {
  const { quickFix } = (await check(text, options)).find((finding) => finding.quickFix);
  return applyEdits(parseFile(text), 0, quickFix.edits).file.text;
}

describe("the server's own checks", () => {
  test.each([
    [pod('resources: {limits: {memory: 256MB}}'), '256MB is not a quantity. Write 256M or 256Mi.'],
    [pod('ports: [{containerPort: 0}]'), 'containerPort must be from 1 to 65535.'],
    [
      pod('ports: [{containerPort: "80"}]'),
      'containerPort must be a whole number, but the quotes make it a string. Remove them.',
    ],
    [pod('livenessProbe: {httpGett: {port: 80}}'), 'Unknown field "httpGett". Did you mean "httpGet"?'],
    [
      pod('imagePullPolicy: always'),
      'imagePullPolicy must be "Always", "IfNotPresent" or "Never". Did you mean "Always"?',
    ],
    [pod('ports: [{name: a}]'), 'containerPort is required.'],
  ])('say one thing of one mistake (%#)', async (text, message) => {
    expect(await check(text)).toMatchObject([{ severity: 'error', source: 'schema', message }]);
  });

  test.each([
    pod('resources: {limits: {memory: 1GiB}}'),
    pod('readinessProbe: {tcpSocket: {port: "80"}}'),
    pod('volumeMounts: [{name: cach, mountPath: /a}]', 'volumes: [{name: cache}]'),
    pod('', 'volumes: [{name: a, secret: {secretName: a, defaultMode: 644}}]'),
    pod('', 'tolerations: [{effect: NoSchedule}]'),
    deployment(TEMPLATE),
    deployment(`selector: {matchLabels: {tier: web}}, ${TEMPLATE}`),
    deployment(`selector: {matchLabels: {app: a}}, strategy: {type: Recreate, rollingUpdate: {}}, ${TEMPLATE}`),
  ])('offer a fix that leaves nothing to say (%#)', async (text) => {
    expect(await check(await fix(text))).toEqual([]);
  });

  test.each([
    object('v1', 'Service', 'spec: {ports: [{port: 80, nodePort: 30080}], loadBalancerClass: a}'),
    deployment('selector: {matchLabels: {tier: web, app: null}}, template: {metadata: {labels: {app: a}}}'),
    deployment('minReadySeconds: 700'),
    pod('volumeMounts: [{name: a, mountPath: /a}], resources: {requests: {cpu: 1}, limits: {cpu: null}}'),
    pod('livenessProbe: {periodSeconds: 5}', 'initContainers: [{name: b, startupProbe: {grpc: {port: 1}}}]'),
    object('batch/v1', 'Job', 'spec: {backoffLimitPerIndex: 1, template: {spec: {}}}'),
  ])('give the code required to all that a further field could cure (%#)', async (text) => {
    expect(new Set((await check(text)).map(({ code }) => code))).toEqual(new Set(['required']));
  });

  test("let pass what the cluster's copy has too", async () => {
    const template =
      'template: {metadata: {labels: {controller-uid: u}}, spec: {restartPolicy: Never, containers: [{name: a, image: a}]}}';
    const text = object('batch/v1', 'Job', `spec: {${template}}`);
    expect(await check(text)).toMatchObject([{ code: 'conflict' }]);
    expect(await check(text, { live: () => yaml(text) })).toEqual([]);
  });

  test('apply to a schema from any source', async () => {
    const schema = { type: 'object', 'x-kubernetes-preserve-unknown-fields': true };
    const definitions = [{ group: '', version: 'v1', kind: 'Pod', source: 'flag', origin: 'a', schema }];
    expect(await check(pod('resources: {limits: {cpu: one}}'), { definitions })).toMatchObject([{ code: 'format' }]);
  });

  test('only warn of what needs a feature gate', async () => {
    expect(await check(pod('restartPolicy: Never'))).toMatchObject([{ severity: 'warning', code: 'feature-gate' }]);
  });
});

describe('pod settings in a custom resource', () => {
  const issuer = (spec) =>
    object(
      'cert-manager.io/v1',
      'Issuer',
      `spec: {acme: {server: 'https://a', privateKeySecretRef: {name: a}, solvers: [{http01: {ingress: {podTemplate: {spec: ${spec}}}}}]}}`,
    );
  const stack = (spec) =>
    object('pulumi.com/v1', 'Stack', `spec: {stack: a, workspaceTemplate: {spec: {podTemplate: {spec: ${spec}}}}}`);
  const warnings = async (text, options) =>
    (await check(text, options))
      .filter(({ code }) => code !== 'unchecked')
      .map(({ severity, source, path }) => `${severity} ${source} ${path.at(-1)}`);

  test('get warnings', async () => {
    const terms = 'nodeSelectorTerms: [{matchExpressions: [{key: a, operator: In}]}]';
    const affinity = `{nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {${terms}}}}`;
    expect(await warnings(issuer(`{tolerations: [{effect: NoSchedule}], affinity: ${affinity}}`))).toEqual([
      'warning operator operator',
      'warning operator values',
    ]);
  });

  test('may be partial, but not wrong', async () => {
    const container = 'name: pulumi, volumeMounts: [{name: share, mountPath: /a}]';
    expect(await warnings(stack(`{containers: [{${container}}]}`))).toEqual([]);
    expect(await warnings(stack(`{containers: [{${container}, imagePullPolicy: never}]}`))).toEqual([
      'warning operator imagePullPolicy',
    ]);
  });

  test('are left alone where the schema is open', async () => {
    const crd =
      yaml(`{apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, spec: {group: a.example, scope: Cluster,
      names: {kind: Chart, plural: charts}, versions: [{name: v1, served: true,
      schema: {openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}}}]}}`);
    const text = object('a.example/v1', 'Chart', 'tolerations: [{effect: NoSchedule}]');
    expect(await warnings(text, { definitions: definitionsFromCrd(crd, 'flag', 'a') })).toEqual([]);
  });
});

describe('API versions', () => {
  const budget = (version) => object(`policy/${version}`, 'PodDisruptionBudget', 'spec: {selector: {}}');
  const said = async (text, kubernetesVersion) =>
    (await check(text, { kubernetesVersion }))
      .filter(({ code }) => code !== 'unchecked')
      .map(({ severity, message }) => `${severity}: ${message}`);

  test('follow the release', async () => {
    expect(await said(budget('v1beta1'), '1.20')).toEqual([]);
    expect(await said(budget('v1beta1'), '1.21')).toEqual([
      'warning: policy/v1beta1 PodDisruptionBudget is deprecated since Kubernetes 1.21, and is removed in 1.25. Use policy/v1.',
    ]);
    expect(await said(budget('v1beta1'))).toEqual([
      'error: policy/v1beta1 PodDisruptionBudget was removed in Kubernetes 1.25. Use policy/v1.',
    ]);
    expect(await said(budget('v1'), 'v1.20.4-eks')).toEqual([
      'error: policy/v1 PodDisruptionBudget came with Kubernetes 1.21, so 1.20 does not have it. Use policy/v1beta1.',
    ]);
  });

  test('offer no move to a version that the release lacks', async () => {
    const [finding] = await check(object('extensions/v1beta1', 'Ingress', 'spec: {}'), { kubernetesVersion: '1.18' });
    expect(finding.message).toContain('Use networking.k8s.io/v1 from Kubernetes 1.19 on.');
    expect(finding.quickFix).toBeUndefined();
  });

  test("tell a slip from another group's kind of the same name", async () => {
    expect(await said(object('v1', 'Deployment', ''))).toEqual([
      'error: Kubernetes has no Deployment at this apiVersion. Use apps/v1.',
    ]);
    expect(await said(object('serving.knative.dev/v1', 'Service', ''))).toEqual([]);
  });

  test('make an unknown field a warning for a newer release', async () => {
    const text = pod('sandboxing: true');
    expect(await said(text, '1.34')).toEqual(['error: Unknown field "sandboxing". Remove it.']);
    expect(await said(text, '1.36')).toEqual([
      'warning: Unknown field "sandboxing". The built-in schemas are those of Kubernetes 1.34, so it may be new in 1.36.',
    ]);
  });

  test('keep the meaning of defaults that changed', async () => {
    expect(await fix(budget('v1beta1'))).not.toContain('selector');
    expect(await fix(object('extensions/v1beta1', 'DaemonSet', `spec: {${TEMPLATE}}`))).toContain('type: OnDelete');
  });

  test('leave each comment with its value', async () => {
    const old =
      'spec:\n  backend:\n    # the shop\n    serviceName: "shop" # its Service\n    servicePort: 80 # plain HTTP';
    const moved =
      'spec:\n  defaultBackend:\n    service:\n      # the shop\n      name: "shop" # its Service\n      port:\n        number: 80 # plain HTTP';
    expect(await fix(object('extensions/v1beta1', 'Ingress', old))).toBe(
      object('networking.k8s.io/v1', 'Ingress', moved),
    );
  });
});
