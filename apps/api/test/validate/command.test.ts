import { symlinkSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { LIMITS, toYaml } from '@formwork/document';
import { beforeAll, describe, expect, test } from 'vitest';
import { type BuiltCommand, copyCommand } from '../support/command.ts';
import { folderWith } from '../support/folder.ts';
import { kubeconfigFile, mockCluster } from '../support/mock-cluster.ts';
import { CRDS } from './differential/specimens.ts';

let command: BuiltCommand;
beforeAll(() => {
  command = copyCommand();
});

const object = (kind, rest, name = 'a', apiVersion = 'v1') =>
  `apiVersion: ${apiVersion}\nkind: ${kind}\nmetadata:\n  name: ${name}\n${rest}\n`;
const blob = (rest) => object('Blob', rest, 'a', 'demo.example.com/v1');
const crds = CRDS.map(toYaml).join('---\n');
const good = object('ConfigMap', 'data: {a: b}', 'good');
const bad = object('ConfigMap', 'data:\n  enabled: no');

async function validate(files, ...flags) {
  const folder = folderWith(files);
  const result = await command.run(['validate', ...flags, folder], { NODE_OPTIONS: '--max-old-space-size=1024' });
  return { ...result, stdout: result.stdout.replaceAll(`${folder}/`, '') };
}

function validateInput(input, ...flags) {
  const { child, ended } = command.launch(['validate', ...flags, '-']);
  // The command may stop reading before the input ends.
  child.stdin.on('error', () => {}).end(input);
  return ended;
}

const codesOf = ({ stdout }) =>
  JSON.parse(stdout).documents.map(({ file, findings }) => [file, ...findings.map(({ code }) => code)].join(' '));

describe('reports', () => {
  test('text gives the place, the line and a summary', async () => {
    const { code, stdout } = await validate({ 'a.yaml': bad, 'values.yaml': 'a: 1' });
    expect(code).toBe(1);
    expect(stdout.split('\n')).toEqual([
      'a.yaml:6:12: error: enabled must be a string, but YAML reads no as a boolean. Put it in quotes. [type]',
      '  6 |   enabled: no',
      '    |            ^^',
      '',
      '2 documents in 2 files: 1 error, 0 warnings. Skipped as not Kubernetes objects: 1.',
      '',
    ]);
  });

  test('a kind with no schema names the flags that give one, and fails only with --strict', async () => {
    const files = { 'a.yaml': object('Certificat', 'spec: {}', 'a', 'cert-manager.io/v1') };
    const { code, stdout } = await validate(files);
    expect(code).toBe(0);
    expect(stdout).toContain('Not fully checked: 1. Schemas come from --schema-location (try ecosystem), --crds');
    expect((await validate(files, '--strict')).code).toBe(1);
    expect((await validate({ 'a.yaml': good }, '--strict')).code).toBe(0);
  });

  test("the release is that of --kubernetes-version, else the cluster's, else the built-in one", async () => {
    const files = { 'a.yaml': object('CronJob', 'spec: {}', 'a', 'batch/v1beta1') };
    const older = await mockCluster((request, response) =>
      request.url.startsWith('/apis')
        ? response.writeHead(404).end('{}')
        : response.end('{"gitVersion": "v1.22.17-eks-1"}'),
    );
    const connected = ['--kubeconfig', kubeconfigFile(older.cluster)];
    expect(await validate(files)).toMatchObject({
      code: 1,
      stdout: expect.stringContaining('removed in Kubernetes 1.25'),
    });
    expect(await validate(files, ...connected)).toMatchObject({
      code: 0,
      stdout: expect.stringContaining('deprecated'),
    });
    expect(await validate(files, ...connected, '--kubernetes-version', '1.25')).toMatchObject({ code: 1 });
    expect(await validate(files, '--kubernetes-version', '31')).toMatchObject({ code: 2 });
  });

  test("the bundle runs in strict mode, which CEL's string methods need", async () => {
    const rule = { rule: 'self.metadata.name.upperAscii() == "A"' };
    const schema = { openAPIV3Schema: { type: 'object', 'x-kubernetes-validations': [rule] } };
    const spec = {
      group: 'a.example.com',
      scope: 'Cluster',
      names: { kind: 'Thing', plural: 'things' },
      versions: [{ name: 'v1', served: true, storage: true, schema }],
    };
    const crd = object('CustomResourceDefinition', toYaml({ spec }), 'things.a.example.com', 'apiextensions.k8s.io/v1');
    const [a, b] = ['a', 'b'].map((name) => object('Thing', '', name, 'a.example.com/v1'));
    const result = await validate({ 'a.yaml': a, 'b.yaml': b, 'crd.yaml': crd }, '-o', 'json');
    expect(codesOf(result).map((line) => line.split('/').at(-1))).toEqual(['a.yaml', 'b.yaml rule', 'crd.yaml']);
  });

  test('--crds says when it holds no CRD', async () => {
    const { code, stderr } = await validate({ 'a.yaml': good }, '--crds', folderWith({ 'b.yaml': good }));
    expect([code, stderr]).toEqual([0, expect.stringContaining('There is no CRD in')]);
    expect((await validate({ 'a.yaml': good }, '--crds', folderWith({ 'b.yaml': crds }))).stderr).toBe('');
  });

  test('JSON has exactly the published fields', async () => {
    const { stdout } = await validate({ 'a.yaml': bad }, '--output', 'json');
    const finding = {
      severity: 'error',
      source: 'schema',
      code: 'type',
      path: ['data', 'enabled'],
      line: 6,
      column: 12,
    };
    expect(JSON.parse(stdout)).toEqual({
      documents: [
        {
          file: 'a.yaml',
          index: 0,
          apiVersion: 'v1',
          kind: 'ConfigMap',
          name: 'a',
          findings: [{ ...finding, message: expect.any(String) }],
        },
      ],
    });
  });

  test('SARIF names the rule, the file and the region', async () => {
    const { stdout } = await validate({ 'a b.yaml': bad }, '--output', 'sarif');
    const region = { startLine: 6, startColumn: 12, endLine: 6, endColumn: 14 };
    const physicalLocation = { artifactLocation: { uri: 'file://a%20b.yaml' }, region };
    expect(JSON.parse(stdout)).toMatchObject({
      version: '2.1.0',
      runs: [
        {
          tool: { driver: { name: 'formwork', rules: [{ id: 'schema/type' }] } },
          results: [{ ruleId: 'schema/type', level: 'error', locations: [{ physicalLocation }] }],
        },
      ],
    });
  });

  test('SARIF describes each rule, doubles braces, and keeps a fingerprint when lines move', async () => {
    const issuer = object('Issuer', 'spec: {"{0}": 1}', 'a', 'cert-manager.io/v1');
    const runOf = async (text) => JSON.parse((await validateInput(text, '--output', 'sarif')).stdout).runs[0];
    const text = [issuer, object('Issuer', 'spec: {}', 'b', 'cert-manager.io/v1'), bad, bad].join('---\n');
    const [run, moved] = await Promise.all([runOf(text), runOf(`${good}---\n${text}`)]);
    const fingerprints = ({ results }) => results.map((result) => result.partialFingerprints.primaryLocationLineHash);
    const described = (id, text) => {
      const holdsIt = { text: expect.stringContaining(text) };
      return expect.objectContaining({
        id,
        shortDescription: holdsIt,
        fullDescription: holdsIt,
        help: expect.objectContaining(holdsIt),
      });
    };

    expect(run.tool.driver.rules).toContainEqual(described('schema/type', 'wrong type'));
    expect(run.tool.driver.rules).toContainEqual(described('cert-manager/issuer-one-type', 'exactly one of `acme`'));
    expect(run.results.find(({ ruleId }) => ruleId === 'schema/unknown-field').message.text).toContain('{{0}}');
    expect(fingerprints(moved)).toEqual(fingerprints(run));
    expect(new Set(fingerprints(run)).size).toBe(run.results.length);
  });

  test('there is none, and the exit code is 2, when the cluster fails to give a schema', async () => {
    const mock = await mockCluster(({ url }, response) => response.writeHead(url === '/api' ? 200 : 503).end('{}'));
    const result = await validate({ 'a.yaml': blob('spec: 1') }, '--kubeconfig', kubeconfigFile(mock.cluster));
    expect(result).toMatchObject({ code: 2, stdout: '', stderr: expect.stringContaining('answered 503') });
  });

  test("an unreadable file's name cannot steer the terminal", async () => {
    const { code, stderr } = await command.run(['validate', 'gone\u001b[2J\n.yaml']);
    expect([code, stderr]).toEqual([
      2,
      'formwork: Cannot read gone\uFFFD[2J .yaml: there is no such file or folder.\n',
    ]);
  });

  test('text shows no Secret value', async () => {
    const { stdout } = await validate({
      'type.yaml': object('Secret', 'stringData: {pw: CANARY, pin: 739146}'),
      'typo.yaml': object('Secret', 'stringdata: {pw: CANARY}'),
      'base64.yaml': object('Secret', 'data:\n  pw: CANARY # was CANARY'),
      'line.yaml': '{apiVersion: v1, kind: secret, metadata: {name: a}, stringData: {pw: CANARY}}',
      'colon.yaml': object('Certificate', 'spec:\n  keystores: {jks: {password:CANARY}}', 'c', 'cert-manager.io/v1'),
      'syntax.yaml': object('Secret', 'stringData:\n  pw: "CANARY'),
      'alias.yaml': object('Secret', 'type: &pin 739146\nstringData: {pin: *pin}'),
      'list.json': JSON.stringify({
        apiVersion: 'v1',
        kind: 'List',
        items: [
          { apiVersion: 'v1', kind: 'Secret', metadata: { name: 'b' }, stringData: { a: 'CANARY' } },
          { b: 1, apiVersion: 'v1', kind: 'ConfigMap' },
        ],
      }),
      'keystore.yaml': object('Certificate', 'spec:\n  keystores: {jks: {pasword: CANARY}}', 'a', 'cert-manager.io/v1'),
    });
    expect(new Set(stdout.match(/^\S+(?=:\d+:\d+: error)/gm)).size).toBe(9);
    expect(stdout).toContain('  pw: •••');
    expect(stdout).not.toMatch(/CANARY|739146/);
  });

  test.each(['text', 'json', 'sarif'])('%s shows no Secret value that a typo made a key', async (output) => {
    const files = {
      'flow.yaml': object('Secret', 'stringData: {password:CANARY}'),
      'root.yaml': object('Secret', 'password:CANARY:'),
      'comma.yaml': object('Secret', 'stringData: {password: a,CANARY!}', 'b'),
      'keystore.yaml': object('Certificate', 'spec:\n  keystores: {jks: {password:CANARY}}', 'c', 'cert-manager.io/v1'),
    };
    const { stdout, code } = await validate(files, '--output', output);
    expect([code, stdout]).toEqual([1, expect.stringContaining('Put a space after the colon')]);
    expect(stdout).not.toContain('CANARY');
  });

  test('text holds no character that steers a terminal', async () => {
    const { stdout } = await validate({ 'a\u001b[2J.yaml': object('ConfigMap', '"\\e[31m\\x9b\u202e": 1') });
    expect(stdout).toContain('Unknown field');
    expect(stdout.replaceAll('\n', '')).not.toMatch(/[\p{Cc}\p{Bidi_Control}]/u);
  });
});

describe('input', () => {
  test('standard input is read for -', async () => {
    const { code, stdout } = await validateInput(good);
    expect([code, stdout]).toEqual([0, '1 document in 1 file: 0 errors, 0 warnings.\n']);
  });

  test('a folder is walked in order, once, past links and other files', async () => {
    const folder = folderWith({
      'z.YML': good,
      'b/a.json': '{}',
      '.git/a.yaml': bad,
      'node_modules/a.yaml': bad,
      'a.txt': bad,
    });
    symlinkSync(folder, join(folder, 'b', 'loop'));
    symlinkSync('missing', join(folder, 'dangling.yaml'));
    const result = await command.run(['validate', '--output', 'json', folder, join(folder, 'z.YML')]);
    expect(codesOf(result)).toEqual([join(folder, 'b/a.json'), join(folder, 'z.YML')]);
  });

  test('a file gives the same findings however it was saved', async () => {
    const result = await validate(
      {
        'crlf.yaml': `\uFEFF${blob('size: x').replaceAll('\n', '\r\n')}`,
        'utf16.yaml': Buffer.from(`\uFEFF${blob('size: x').replace('name: a', 'name: b')}`, 'utf16le'),
        'z.yaml': crds.replaceAll('\n', '\r\n'),
      },
      '--output=json',
    );
    expect(codesOf(result).slice(0, 2)).toEqual(['crlf.yaml type', 'utf16.yaml type']);
  });

  test('--crds gives schemas, and a broken CRD is named but stops nothing', async () => {
    const broken = `${toYaml(CRDS[1])}---\n${toYaml({ ...CRDS[2], spec: { ...CRDS[2].spec, scope: 'All' } })}`;
    const folder = folderWith({ 'a.yaml': broken, 'b.yaml': crds });
    const result = await validate({ 'a.yaml': blob('size: x') }, '--output=json', '--crds', folder);
    expect(codesOf(result)).toEqual(['a.yaml type']);
    const line = broken.split('\n').indexOf('---') + 2;
    expect(result.stderr).toMatch(new RegExp(`^formwork: .*a.yaml:${line}: skipped.*spec.scope must be.*\\n$`));
  });

  test.each([
    [[], 'path'],
    [['no-such.yaml'], 'Cannot read no-such.yaml'],
    [['--crds', 'no-such', 'package.json'], 'Cannot read no-such'],
    [['--output', 'xml', 'package.json'], 'xml'],
    [['--context', 'no-such', 'package.json'], 'no-such'],
  ])('%j cannot run', async (args, cause) => {
    const { code, stdout, stderr } = await command.run(['validate', ...args]);
    expect([code, stdout, stderr.trim().split('\n')]).toEqual([2, '', [expect.stringContaining(cause)]]);
  });
});

describe('limits', () => {
  const many = (amount) => Array.from({ length: amount }, (_, i) => object('ConfigMap', '', `c${i}`)).join('---\n');
  const nested = (depth) => blob(`size: 1\ndeep: ${'['.repeat(depth - 1)}${']'.repeat(depth - 1)}`);

  test('each file past a limit is refused, and the others are still checked', async () => {
    const aliases = Array.from({ length: 12 }, (_, i) => `a${i + 1}: &a${i + 1} [${`*a${i}, `.repeat(9)}]`);
    const folder = folderWith({
      'aliases.yaml': `a0: &a0 text\n${aliases.join('\n')}`,
      'deep.yaml': nested(LIMITS.nesting + 1),
      'large.yaml': '',
      'many.yaml': many(LIMITS.documents + 1),
      'other.yaml': bad,
    });
    truncateSync(join(folder, 'large.yaml'), 2 ** 32);
    const result = await command.run(['validate', '--output=json', folder], {
      NODE_OPTIONS: '--max-old-space-size=1024',
    });
    const codes = codesOf(result).map((line) => line.split(' ')[1]);
    expect([result.code, ...codes]).toEqual([
      1,
      'alias-expansion',
      'too-deep',
      'too-large',
      'too-many-documents',
      'type',
    ]);
  });

  test('standard input has the same limit', async () => {
    const result = await validateInput('#'.repeat(LIMITS.fileBytes + 1), '--output=json');
    expect(codesOf(result)).toEqual(['<stdin> too-large']);
  });

  test('files at the limits pass, and their whole report comes through a pipe', async () => {
    const padded = good + '#'.repeat(LIMITS.fileBytes - good.length);
    const files = { 'deep.yaml': nested(LIMITS.nesting), 'large.yaml': padded, 'many.yaml': many(LIMITS.documents) };
    const result = await validate(files, '--output=json', '--crds', folderWith({ 'crds.yaml': crds }));
    expect([result.code, codesOf(result).length]).toEqual([0, LIMITS.documents + 2]);
  });
});

test('export prints code, notes what it leaves out, and refuses what it cannot hold', async () => {
  const folder = folderWith({
    'app/kustomization.yaml': 'resources: [a.yaml]\npatches: [{path: patch.yaml}]\n',
    'app/a.yaml': good,
    'app/patch.yaml': object('ConfigMap', 'data: {a: patched}', 'good'),
    'huge.yaml': blob('spec: {id: 9007199254740993}'),
  });
  const run = (...args) => command.run(['export', ...args]);
  expect(await run('--to', 'jsonnet', join(folderWith({ 'a.yaml': 'a: [' }), 'a.yaml'))).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('is not valid YAML'),
  });
  const written = await run('--to', 'terraform', join(folder, 'app'));
  expect(written).toMatchObject({
    code: 0,
    stderr: expect.stringContaining('patch.yaml:1 is left out. It is a patch'),
  });
  expect(written.stdout).toContain('resource "kubernetes_manifest" "good_config_map"');
  expect(await run('--to', 'pulumi-typescript', join(folder, 'app/a.yaml'))).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('new k8s.core.v1.ConfigMap("good", {'),
  });
  expect(await run('--to', 'jsonnet', folder)).toMatchObject({
    code: 1,
    stdout: '',
    stderr: expect.stringContaining('spec.id'),
  });
  expect((await run('--to', 'cobol', folder)).code).toBe(2);
});
