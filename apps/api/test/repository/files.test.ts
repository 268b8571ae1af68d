import { symlinkSync } from 'node:fs';
import { packs } from '@formwork/packs';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { buildTarget } from '../../src/builds/build-target.ts';
import { openPaths } from '../../src/files/opened-paths.ts';
import { appForTest } from '../support/app.ts';
import { folderWith } from '../support/folder.ts';
import { BASE, check, configMap, deployment, patch } from './support.ts';

// Everything here holds with neither kustomize nor Helm.
beforeEach(() => void vi.stubEnv('PATH', folderWith()));
afterEach(() => void vi.unstubAllEnvs());

test('a patch and a base are checked for what they say, not for what they lack', async () => {
  const { lines, findings } = await check({
    'base/kustomization.yaml': 'resources: [web.yaml]\n',
    'base/web.yaml': patch('  replicas: many\n'),
    'prod/kustomization.yaml': 'resources: [../base]\npatches: [{path: a.yaml}]\n',
    'prod/a.yaml': patch('  replica: 2\n  strategy: {$patch: delete}\n  paused: null\n'),
  });
  expect(lines).toEqual(['base/web.yaml:6 error type', 'prod/a.yaml:6 error unknown-field']);
  expect(findings.find(({ code }) => code === 'not-built')?.message).toMatch(/^Neither kustomize nor kubectl/);
});

test.each([
  ['prod/a.yaml', ['a.yaml:6 error unknown-field']],
  ['prod/more/b.yaml', []],
  ['prod/c.yaml', ['c.yaml:5 error required', 'c.yaml:5 error required']],
])('%s, named alone, is a patch only if a kustomization above it says so', async (name, expected) => {
  const files = {
    '.git/HEAD': '',
    'prod/kustomization.yaml': 'resources: [c.yaml]\npatches: [{path: a.yaml}, {path: more/b.yaml}]\n',
    'prod/a.yaml': patch('  replica: 2\n'),
    'prod/more/b.yaml': patch('  replicas: 2\n'),
    'prod/c.yaml': patch('  replicas: 2\n'),
  };
  expect((await check(files, name)).lines).toEqual(expected);
});

test("other tools' files and what git ignores are passed over, but not a broken manifest", async () => {
  const broken = `${configMap('a')}  : [\n`;
  const { lines, documents } = await check({
    '.gitignore': 'out/\n*.local.yaml\n',
    'out/a.yaml': broken,
    'app/a.local.yaml': broken,
    'app/.gitignore': '!keep.local.yaml\n',
    'app/keep.local.yaml': broken,
    'tsconfig.json': '{\n  // Strict\n  "a": 1,\n  "b": 2\n}',
    'site.yaml': 'a: !!python/name:b\nc: [\n',
  });
  expect(lines).toEqual(['app/keep.local.yaml:6 error syntax']);
  expect(documents.map(({ file }) => file)).not.toContain('out/a.yaml');
  expect(
    (await check({ '.git/HEAD': '', '.gitignore': 'out/\n*.yaml\n', 'out/a.yaml': broken }, 'out')).lines,
  ).toHaveLength(1);
});

test('what SOPS encrypted is not judged, and the rest is', async () => {
  const secret =
    'apiVersion: v1\nkind: Secret\nmetadata:\n  name: a\ndata:\n  a: ENC[AES256_GCM,data:x]\nsops: {mac: x}\n';
  expect((await check({ 'a.yaml': secret })).findings).toEqual([]);
  expect((await check({ 'a.yaml': `${secret}typ: Opaque\n` })).lines).toEqual(['a.yaml:8 error unknown-field']);
});

test('a variable is judged by its value or its default, and only where it matters', async () => {
  const replicas = (text: string) => deployment('web', `  replicas: ${text}\n`);
  const { lines, findings } = await check({
    '.formwork.yaml': 'variables: {GOOD: "2", BAD: two}\n',
    'a/a.yaml': replicas('$' + '{GOOD:=x}'),
    'b/a.yaml': replicas('$' + '{BAD}'),
    'c/a.yaml': replicas('$' + '{UNSET:-x}'),
    'd/a.yaml': replicas('$' + '{UNSET}'),
    'd/b.yaml':
      'apiVersion: v1\nkind: Service\nmetadata: {name: a}\nspec:\n  type: $' +
      '{TYPE}\n  ports: [{port: 80, nodePort: 30080}]\n',
    'e/a.yaml': configMap('script', '{run: "$' + '{GOOD}"}'),
  });
  expect(lines).toEqual(['b/a.yaml:15 error type', 'c/a.yaml:15 error type']);
  expect(findings.filter(({ code }) => code === 'variable').map(({ file }) => file)).toEqual([
    'd/a.yaml',
    'd/b.yaml',
    'd/b.yaml',
  ]);
});

test('among loose manifests the nearest object of a name wins', async () => {
  const user = deployment('web', '          env: [{name: A, valueFrom: {configMapKeyRef: {name: app, key: a}}}]\n');
  const { lines } = await check({
    'dev/config.yaml': configMap('app', '{b: x}'),
    'dev/web/web.yaml': user,
    'prod/config.yaml': configMap('app', '{a: x}'),
    'prod/web/web.yaml': user,
    'prod/web/copy.yaml': deployment(),
  });
  expect(lines).toEqual(['dev/web/web.yaml:15 warning missing-key', 'prod/web/web.yaml:4 warning duplicate-name']);
});

describe('a kustomization', () => {
  test.each([
    ['resorces: [a.yaml]', 'error unknown-field'],
    ['resources: [a.yaml, b.yaml]', 'error missing-file'],
    ['resources: [a.yaml, data]', 'error missing-file'],
    ['resources: [a.yaml, ../base]', 'warning not-built'],
    ['resources: [a.yaml, link]', 'warning not-built'],
    ['resources: [a.yaml, "https://example.invalid/a.yaml"]', 'warning not-built'],
    ['{resources: [a.yaml], secretGenerator: [{name: a, envs: [a.env]}]}', 'warning not-built'],
    ['{resources: [a.yaml], generators: [data/ksops.yaml]}', 'warning not-built'],
    ['{resources: [a.yaml], transformers: [data/patch.yaml]}', 'warning not-built'],
  ])('%s: %s', async (text, finding) => {
    const files = {
      ...BASE,
      'app/.gitignore': '*.env\n',
      'app/kustomization.yaml': `# A comment\n${text}\n`,
      'app/a.yaml': configMap('a'),
      'app/data/ksops.yaml': 'apiVersion: viaduct.ai/v1\nkind: ksops\nmetadata: {name: a}\n',
      'app/data/patch.yaml':
        'apiVersion: builtin\nkind: PatchTransformer\nmetadata: {name: a}\npath: ../base/web.yaml\n',
    };
    const { lines } = await check(
      files,
      'app',
      (folder) => text.includes('link') && symlinkSync(`${folder}/base`, `${folder}/app/link`),
    );
    expect(lines).toEqual([`kustomization.yaml:2 ${finding}`]);
  });

  test('is offered the file that it leaves out', async () => {
    const { findings, lines } = await check({
      ...BASE,
      'base/kustomization.yaml': 'resources:\n  - web.yaml\n  # - off.yaml\n',
      'base/new.yaml': configMap('new'),
      'base/off.yaml': configMap('off-for-now'),
    });
    expect(lines).toEqual(['base/new.yaml:2 warning left-out']);
    expect(findings.find(({ file }) => file === 'base/new.yaml')?.quickFix).toMatchObject({
      resourceId: 'base/kustomization.yaml#0',
      edits: [{ op: 'insert', path: ['resources', 1], value: 'new.yaml' }],
    });
  });

  test('whose build hangs is stopped', async () => {
    vi.stubEnv('PATH', folderWith({ kustomize: '#!/bin/sh\nexec /bin/sleep 600\n' }));
    const opened = await openPaths([folderWith(BASE)]);
    const { obstacles } = await buildTarget({ opened, packs }, { tool: 'kustomize', folder: 'base' }, [], {
      seconds: 0.1,
    });
    expect(obstacles).toEqual([{ cause: 'timeout', detail: '0.1 s' }]);
  });
});

test("values are checked by the chart's schema, wherever they stand", async () => {
  const release = (values: string, chart = './chart') =>
    `apiVersion: helm.toolkit.fluxcd.io/v2\nkind: HelmRelease\nmetadata: {name: a}\nspec:\n  chart: {spec: {chart: ${chart}, sourceRef: {kind: GitRepository}}}\n  values:\n${values}`;
  const { lines, findings } = await check({
    'chart/Chart.yaml': 'name: shop\n',
    'chart/templates/a.yaml': '{{ if .Values.a }}\nkind: [\n',
    'chart/values.schema.json': JSON.stringify({
      $schema: 'https://json-schema.org/draft/2020-12/schema',
      required: ['host', 'port'],
      properties: {
        host: { pattern: '^\\w+$' },
        port: { $ref: 'port.json' },
        pod: { $ref: 'https://example.invalid/pod.json' },
      },
      additionalProperties: false,
    }),
    'chart/port.json': '{"anyOf": [{"type": "integer"}, {"const": "auto"}]}',
    'chart/values.yaml': 'port: 80\n',
    'chart/values-prod.yaml': 'pod: 1\nport: eighty\n',
    'a/release.yaml': release('    hots: a\n'),
    'b/release.yaml': release(
      '    # yaml-language-server: $schema=../chart/values.schema.json\n    host: a b\n',
      'elsewhere',
    ),
  });
  expect(lines).toEqual([
    'a/release.yaml:6 error required',
    'a/release.yaml:7 error unknown-field',
    'b/release.yaml:8 error pattern',
    'chart/values-prod.yaml:2 error any-of',
  ]);
  expect(findings.find(({ code }) => code === 'unknown-field')?.quickFix?.title).toBe('Rename to host');
});

describe('.formwork.yaml', () => {
  const typo = (name: string, comment = '') => `${configMap(name)}${comment}`;

  test('excludes files and sets severities, from a folder above too', async () => {
    const { lines } = await check(
      {
        '.git/HEAD': '',
        '.formwork.yaml': 'exclude: [apps/vendor]\nrules: {unknown-field: warning, type: off}\n',
        'apps/vendor/a.yaml': typo('a', 'dta: {}\n'),
        'apps/b.yaml': typo('b', 'dta: {}\nimmutable: 1\n'),
      },
      'apps',
    );
    expect(lines).toEqual(['b.yaml:6 warning unknown-field']);
  });

  test.each([
    ['exlude: []', /:1:1: Unknown field "exlude". Did you mean "exclude"\?/],
    ['rules: {unknwn-field: off}', /Did you mean "unknown-field"\?/],
    ['kubernetesVersion: 1.30', /:1:20: /],
  ])('names the mistake in %s', (text, message) =>
    expect(check({ '.formwork.yaml': text, 'a.yaml': '' })).rejects.toThrow(message),
  );

  test('a comment silences one rule on one line', async () => {
    const text =
      'a: 1 # formwork-ignore: unknown-field\nb: 1\n# formwork-ignore: unknown-field\nc: 1\nd: 1 # formwork-ignore: type\n';
    expect((await check({ 'a.yaml': typo('a', text) })).lines).toEqual([
      'a.yaml:7 error unknown-field',
      'a.yaml:10 error unknown-field',
    ]);
  });
});

test('the build route needs the token, and stays in the opened paths', async () => {
  const payload = { recipe: { tool: 'kustomize', folder: '../' }, unsaved: [] };
  const { app, post } = await appForTest({ paths: [folderWith(BASE)] });
  expect((await app.inject({ method: 'POST', url: '/api/v1/builds', payload })).statusCode).toBe(401);
  expect((await post('builds', payload)).json()).toEqual({ obstacles: [{ cause: 'outside', detail: '../' }] });
});

test("other tools' templates and placeholders are no errors", async () => {
  const { lines } = await check({
    'jinja.yaml': `${configMap('a')}{% if b %}\nimmutable: true\n{% endif %}\n`,
    'go.yaml': `${configMap('{{ .Name }}')}---\n${patch('  replicas: 1\n')}`,
    'a/script.yaml': deployment('"__APP__"', '  replicas: $REPLICAS\n  pause: true\n'),
  });
  expect(lines).toEqual(['a/script.yaml:16 error unknown-field']);
});

test.each(['a-((name))', 'a-%NAME%', 'a@NAME@', 'a#{name}#', 'REPLACE_ME', 'YOUR_NAME'])(
  'the placeholder %s is no error',
  async (name) => {
    const { lines } = await check({
      'a.yaml': configMap(name),
      'b.yaml': configMap('MY_NAME'),
      'c.yaml': configMap('<name>'),
    });
    expect(lines).toEqual(['b.yaml:4 error format', 'c.yaml:4 error format']);
  },
);

test('a chart need not have the values that its parent gives it', async () => {
  const chart = (name) => `apiVersion: v2\nname: ${name}\nversion: 1.0.0\n`;
  const needy = (folder) => ({
    [`${folder}/Chart.yaml`]: chart('db'),
    [`${folder}/values.yaml`]: 'size: 1\n',
    [`${folder}/values.schema.json`]: '{"required": ["port"]}',
  });
  const { lines } = await check({ 'shop/Chart.yaml': chart('shop'), ...needy('shop/charts/db'), ...needy('db') });
  expect(lines).toEqual(['db/values.yaml:1 error required']);
});

test('what kustomize makes a string is one in its files', async () => {
  const data = '{a: Off, b: true}';
  const { findings } = await check({
    'kustomization.yaml': 'resources: [a.yaml]\n',
    'a.yaml': configMap('a\n  annotations: {c: true}', data),
  });
  expect(findings.filter(({ severity }) => severity === 'error')).toMatchObject([{ path: ['data', 'b'] }]);
});

test('what is missing in an unlisted file below a kustomization is only a warning', async () => {
  const part = patch('  replica: 2\n');
  const { lines } = await check({ ...BASE, 'base/spare/a.yaml': part, 'patches/a.yaml': part, 'plain/a.yaml': part });
  const said = (folder) =>
    new Set(lines.filter((line) => line.startsWith(folder)).map((line) => line.replace(/\S+ /, '')));
  expect(said('base')).toEqual(new Set(['error unknown-field', 'warning required']));
  expect(said('patches')).toEqual(said('base'));
  expect(said('plain')).toEqual(new Set(['error unknown-field', 'error required']));
});

test('a kustomization that is itself a template is not one that fails', async () => {
  const scaffold = 'resources:\n{{- range .Files }}\n  - {{ . }}\n{{- end }}\n';
  expect((await check({ 'scaffold/kustomization.yaml': scaffold })).lines).toEqual([]);
});

test("a base's stand-in value is no error where every target patches it", async () => {
  const files = {
    ...BASE,
    'base/web.yaml': deployment('web', '  replicas: many\n  paused: perhaps\n'),
    'a/kustomization.yaml': 'resources: [../base]\npatches: [{path: p.yaml}]\n',
    'a/p.yaml': patch('  replicas: 2\n  paused: false\n'),
    'b/kustomization.yaml': 'resources: [../base]\npatches: [{path: p.yaml, target: {kind: Deployment}}]\n',
    'b/p.yaml': '- {op: replace, path: /spec/replicas, value: 1}\n',
  };
  expect((await check(files)).lines).toEqual(['base/web.yaml:16 error type']);
});
