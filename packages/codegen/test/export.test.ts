import { parseFile } from '@formwork/document';
import { packs } from '@formwork/packs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { exportCode, sourceOfDocument } from '../src/export-code.ts';
import { LANGUAGES } from '../src/languages.ts';
import { camelCase, createNamer, snakeCase } from '../src/program/names.ts';
import { pythonName } from '../src/pulumi/python.ts';
import { codeOf, exportText } from './support/export.ts';
import { SHOP } from './support/samples.ts';

const widget = (spec) => `apiVersion: example.com/v1\nkind: Widget\nmetadata: {name: a}\nspec: ${spec}\n`;

describe.each(Object.keys(LANGUAGES))('%s', (language) => {
  test('keeps each comment, next to its field', async () => {
    const code = await codeOf(SHOP, language);
    for (const [, comment] of SHOP.matchAll(/(?:^| )# (.*)/gm)) expect(code).toContain(comment);
    expect(code).toMatch(/Two, so that a node can be drained\.\n.*replicas/i);
    expect(code).toMatch(/web.*as in the logs|as in the logs\n.*web/);
  });

  test('shows no Secret value, be it in an alias, a comment or the last-applied annotation', async () => {
    const code = await codeOf(
      `# made with CANARY-2
apiVersion: v1
kind: Secret
metadata:
  # Rotated each month.
  name: db
  annotations:
    hint: &pw CANARY-1
    kubectl.kubernetes.io/last-applied-configuration: '{"stringData":{"a":"CANARY-3"}}'
stringData:
  password: *pw # was CANARY-4
data:
  token: ${btoa('CANARY-2')}
# old: CANARY-5
`,
      language,
    );
    expect(code).not.toMatch(/CANARY|Q0FOQVJZ/);
    expect(code).toMatch(/Set it with: .*db_?password/i);
    expect(code).toContain('Rotated each month.');
    expect(code).toMatch(/token of Secret .{4,6}, in base64/);
    expect(code).toContain('Some comments of Secret "db" are left out');
  });

  test('holds an integer beyond 2^53 exactly, or refuses it by its field', async () => {
    const result = await exportText(widget('{id: 9007199254740993}'), language);
    if (language === 'terraform') expect(result.code).toContain('id = 9007199254740993');
    else expect(result.refusal).toMatch(/^In Widget "a", spec.id is 9007199254740993, which \w+ would round/);
  });

  test('gives the same code for CRLF and a byte order mark', async () => {
    expect(await codeOf(`\ufeff${SHOP.replaceAll('\n', '\r\n')}`, language)).toBe(await codeOf(SHOP, language));
  });
});

test('refuses what does not parse or is no object, and names the line', async () => {
  expect((await exportText(`${widget('{}')}---\na: b: c\n`, 'jsonnet')).refusal).toMatch(/^a.yaml:6 is not valid YAML/);
  expect((await exportText('kind: Secret\n', 'jsonnet')).refusal).toBe('a.yaml:1 needs an apiVersion and a kind.');
  expect((await exportText('# nothing\n', 'jsonnet')).refusal).toBe('There is no object to export.');
});

test('refuses text that a language would change or run', async () => {
  expect((await exportText(widget('{a: "e\\u0301"}'), 'terraform')).refusal).toContain('spec.a holds characters');
  expect((await exportText(widget('{"fn::readFile": x}'), 'pulumi-yaml')).refusal).toContain('run as a function');
  expect((await exportText(widget('{__proto__: x}'), 'pulumi-typescript')).refusal).toContain('would drop');
});

test('names a document that is left out, on one line whatever its file is called', async () => {
  const file = parseFile(`${widget('{}')}---\n${widget('{}')}`);
  const sources = [0, 1].map((index) =>
    sourceOfDocument('a\nb.yaml', file, index, index ? 'It is a patch.' : undefined),
  );
  const { code } = await exportCode(sources, 'jsonnet', packs);
  expect(code).toMatch(/^\/\/ a b.yaml:\d is left out. It is a patch.\n\nlocal aWidget/);
});

test('puts an object after what it refers to, and cuts a cycle once', async () => {
  const order = [...(await codeOf(SHOP, 'jsonnet')).matchAll(/^local (\w+) = \{/gm)].map(([, name]) => name);
  expect(order).toEqual([
    'shopNamespace',
    'dbSecret',
    'ownIssuer',
    'webCertificate',
    'webDeployment',
    'scriptsConfigMap',
  ]);
  const stack = (name, other) =>
    `apiVersion: pulumi.com/v1\nkind: Stack\nmetadata: {name: ${name}}\nspec: {prerequisites: [{name: ${other}}]}\n`;
  const code = await codeOf(`${stack('a', 'b')}---\n${stack('b', 'a')}`, 'terraform');
  expect(code.match(/depends_on.*/g)).toEqual(['depends_on = [kubernetes_manifest.b_stack]']);
});

test('uses a typed class only where the object fits it', async () => {
  const pod = (more) =>
    `apiVersion: v1\nkind: Pod\nmetadata: {name: a, creationTimestamp: null}\nstatus: {}\nspec: {containers: [{name: a, ${more}}]}\n`;
  const typed = await codeOf(pod('resources: {limits: {cpu: 2}}'), 'pulumi-typescript');
  expect(typed).toContain('new k8s.core.v1.Pod("a"');
  expect(typed).toContain('cpu: "2"');
  expect(await codeOf(pod('imaeg: a'), 'pulumi-typescript')).toContain('new k8s.yaml.v2.ConfigGroup("a"');
  expect(await codeOf(widget('{}'), 'pulumi-python')).toContain('k8s.apiextensions.CustomResource(');
  expect(await codeOf(`${widget('{}')}rules: []\n`, 'pulumi-python')).toContain('k8s.yaml.v2.ConfigGroup(');
});

test.each([
  ['clusterIPs', 'cluster_ips'],
  ['hostIPC', 'host_ipc'],
  ['targetWWNs', 'target_wwns'],
  ['nonResourceURLs', 'non_resource_urls'],
  ['targetCPUUtilizationPercentage', 'target_cpu_utilization_percentage'],
  ['fieldsV1', 'fields_v1'],
  ['from', 'from_'],
  ['exec', 'exec_'],
])('Python calls %s %s', (field, name) => expect(pythonName(field)).toBe(name));

test('names are identifiers of two words or more, and never collide', () => {
  const text = fc.oneof(fc.constantFrom('', 'for', 'a-b', 'aB', 'a.b', '1', 'a-2', 'secret', 'each'), fc.string());
  const property = fc.property(fc.array(fc.tuple(text, text, text), { maxLength: 30 }), (asked) => {
    const nameFor = createNamer(['for_each']);
    const names = asked.map((words) => nameFor(...words));
    for (const spell of [camelCase, snakeCase]) expect(new Set(names.map(spell)).size).toBe(names.length);
    for (const name of names) expect(snakeCase(name)).toMatch(/^(?!for_each$)[a-z][a-z\d]*(_[a-z\d]+)+$/);
  });
  fc.assert(property, { seed: 1 });
});

test('the jsonnet-libs style chains the functions that the library has, and adds the rest as a plain object', async () => {
  const code = await codeOf(SHOP, 'jsonnet-libs');
  expect(code).toContain(
    "local certManager = import 'github.com/jsonnet-libs/cert-manager-libsonnet/1.15/main.libsonnet';",
  );
  expect(code).toContain('+ certificate.spec.issuerRef.withName(ownIssuer.metadata.name)');
  expect(code).toMatch(/\+ \{\n {4}spec\+: \{\n {6}signatureAlgorithm: 'SHA384WithRSA',/);
});
