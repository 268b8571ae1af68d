import { readFileSync } from 'node:fs';
import { parseFile } from '@formwork/document';
import { isUnknownKind } from '@formwork/schemas';
import { expect, test } from 'vitest';
import { copyCommand } from '../support/command.ts';
import { folderWith } from '../support/folder.ts';
import { BASE, check, configMap, deployment, open, patch } from './support.ts';

const overlay = (more: string) => `resources: [../base]\n${more}`;

test('a finding goes to the last source that set its field, once for all targets', async () => {
  const sidecar =
    '  template:\n    spec:\n      containers:\n        - name: side\n          imag: a\n          image: a\n';
  const { lines, findings } = await check({
    ...BASE,
    'base/web.yaml': deployment('web', '          port: 80\n'),
    'a/kustomization.yaml': overlay('namePrefix: a-\npatches: [{path: side.yaml}]\n'),
    'a/side.yaml': patch(sidecar),
    'b/kustomization.yaml': overlay(
      'namespace: Not_Valid\npatches:\n  - target: {kind: Deployment}\n    patch: |\n      - op: add\n        path: /spec/replicas\n        value: many\n',
    ),
  });
  expect(lines).toEqual([
    'a/side.yaml:10 error unknown-field',
    'b/kustomization.yaml:2 error name',
    'b/kustomization.yaml:8 error type',
    'base/web.yaml:15 error unknown-field',
  ]);
  // The patch's container comes first in the built object, and the fix is for the base's own list.
  expect(findings.at(-1)).toMatchObject({
    message: expect.stringContaining('(Targets: a and b)'),
    quickFix: { edits: [{ path: ['spec', 'template', 'spec', 'containers', 0, 'port'] }] },
  });
});

test('what an overlay completes or corrects is no error', async () => {
  const { lines, targets } = await check({
    ...BASE,
    'base/web.yaml': deployment('web', '  replicas: SET_ME\n').replace(/ {2}selector:\n.*\n/, ''),
    'prod/kustomization.yaml': overlay('commonLabels: {app: web}\npatches: [{path: a.yaml}]\n'),
    'prod/a.yaml': patch('  replicas: 2\n'),
  });
  expect(lines).toEqual([]);
  expect(targets).toMatchObject([{ name: 'prod', state: 'built' }]);
});

test("a build that fails says why on the entry that is the cause, and keeps a Secret's values out", async () => {
  const { lines, findings } = await check({
    ...BASE,
    'a/kustomization.yaml': overlay('patches:\n  - path: good.yaml\n  - path: stray.yaml\n'),
    'a/good.yaml': patch('  replicas: 2\n'),
    'a/stray.yaml': patch('  replicas: 2\n').replace('web', 'gone'),
    'b/kustomization.yaml': 'secretGenerator: [{name: a, literals: [hunter2]}]\n',
  });
  expect(lines).toEqual(['a/kustomization.yaml:4 error build-failed', 'b/kustomization.yaml:1 error build-failed']);
  expect(JSON.stringify(findings)).not.toMatch(/hunter2|formwork-build/);
});

test('only the targets that an edit reaches are built again, with the unsaved text', async () => {
  const { files, folder, repository, check } = await open({
    ...BASE,
    'a/kustomization.yaml': overlay('patches: [{path: a.yaml}]\n'),
    'a/a.yaml': patch('  replicas: 2\n'),
    'b/kustomization.yaml': overlay(''),
  });
  expect((await check()).built).toHaveLength(2);
  expect((await check()).built).toEqual([]);
  const edited = files.map((file) =>
    file.name === 'a/a.yaml' ? { ...file, parsed: parseFile(patch('  replicas: 3\n')), unsaved: true } : file,
  );
  expect((await check(edited)).built).toEqual(['a/kustomization.yaml']);
  const [object] = (await repository.objectsOf('a/kustomization.yaml')) ?? [];
  expect(object?.value).toMatchObject({ spec: { replicas: 3 } });
  expect(object?.value.metadata).toEqual({ name: 'web' });
  expect(object?.sources.filter(({ type }) => type !== 'settings').map(({ file }) => file)).toEqual([
    'base/web.yaml',
    'a/a.yaml',
  ]);
  expect(readFileSync(`${folder}/a/a.yaml`, 'utf8')).toBe(patch('  replicas: 2\n'));
});

test('a Flux Kustomization brings its namespace, patches, components and variables', async () => {
  const { repository, check } = await open({
    'apps/web/web.yaml': deployment('web', '  replicas: $' + '{COUNT}\n').replace('web:1', 'web:$' + '{TAG}'),
    'parts/kustomization.yaml': 'kind: Component\nresources: [extra.yaml]\n',
    'parts/extra.yaml': configMap('extra'),
    'cluster/settings.yaml': configMap('settings', '{COUNT: "4"}'),
    'cluster/apps.yaml': `apiVersion: kustomize.toolkit.fluxcd.io/v1
kind: Kustomization
metadata: {name: apps}
spec:
  path: ./apps
  sourceRef: {kind: GitRepository, name: flux-system}
  targetNamespace: shop
  components: [../parts]
  postBuild: {substituteFrom: [{kind: ConfigMap, name: settings}]}
  patches:
    - target: {kind: Deployment}
      patch: |
        kind: Deployment
        metadata: {name: any}
        spec:
          pause: true
`,
  });
  const { lines, targets } = await check();
  expect(lines).toEqual(['cluster/apps.yaml:16 error unknown-field']);
  expect(targets.map(({ name }) => name)).toEqual(['apps', 'Loose manifests']);
  expect(await repository.objectsOf(targets[0].id)).toMatchObject([
    { value: { metadata: { name: 'extra', namespace: 'shop' } }, unresolved: [] },
    { value: { spec: { replicas: 4 } }, unresolved: ['TAG'] },
  ]);
});

const CHART = {
  'chart/Chart.yaml':
    'apiVersion: v2\nname: shop\nversion: 1.0.0\ndependencies: [{name: parts, version: 1.0.0, repository: "file://../parts"}]\n',
  'parts/Chart.yaml': 'apiVersion: v2\nname: parts\nversion: 1.0.0\ntype: library\n',
  'parts/templates/_name.tpl': '{{ define "name" }}{{ .Release.Name }}{{ end }}',
  'chart/values.yaml': 'labels: {}\n',
  'chart/templates/a.yaml':
    'apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: {{ include "name" . }}\n  labels:\n    {{- toYaml .Values.labels | nindent 4 }}\n{{- if .Values.typo }}\ndta: {}\n{{- end }}\n',
};

test('an Argo CD Application builds its kustomization, chart or folder', async () => {
  const application = (name: string, source: string) =>
    `---\napiVersion: argoproj.io/v1alpha1\nkind: Application\nmetadata: {name: ${name}}\nspec:\n  destination: {namespace: shop}\n  source: ${source}\n`;
  const { repository, check } = await open(
    Object.fromEntries(
      Object.entries({
        ...BASE,
        ...CHART,
        'plain/a.yaml': configMap('a'),
        'apps.yaml': [
          application('a', '{path: deploy/base, kustomize: {images: ["web=shop:2"]}}'),
          application('b', '{path: deploy/chart, helm: {valuesObject: {labels: {"no good": a}}}}'),
          application('c', '{path: deploy/plain}'),
          application('d', '{path: elsewhere}'),
        ].join(''),
      }).map(([name, text]) => [`deploy/${name}`, text]),
    ),
    'deploy',
  );
  const { lines, targets } = await check();
  expect(lines).toEqual(['apps.yaml:14 error key']);
  expect(targets.map(({ type, namespace }) => [type, namespace]).slice(0, 3)).toEqual([
    ['kustomization', 'shop'],
    ['chart', 'shop'],
    ['manifests', 'shop'],
  ]);
  expect((await repository.objectsOf(targets[0].id))?.[0]?.value.spec.template.spec.containers[0].image).toBe('shop:2');
});

test("what a chart renders is checked, on the template's line or the value's", async () => {
  expect((await check(CHART)).lines).toEqual([]);
  const { lines } = await check({ ...CHART, 'chart/values-prod.yaml': 'typo: true\nlabels:\n  a: no good\n' });
  expect(lines).toEqual(['chart/templates/a.yaml:8 error unknown-field', 'chart/values-prod.yaml:3 error label-value']);
});

test('a kind that a chart renders with no schema is known for one', async () => {
  const { findings } = await check({
    'Chart.yaml': 'apiVersion: v2\nname: a\nversion: 1.0.0\n',
    'templates/a.yaml': 'apiVersion: example.com/v1\nkind: Cog\nmetadata:\n  name: {{ .Release.Name }}\n',
  });
  expect(findings.filter(isUnknownKind)).toMatchObject([{ file: 'templates/a.yaml', line: 2 }]);
});

test('a word where a number belongs is the fault of the values', async () => {
  const template = `${deployment()}  replicas: {{ .Values.replicas }}\n`;
  const { lines } = await check({
    ...CHART,
    'chart/templates/a.yaml': template,
    'chart/values.yaml': 'replicas: two\n',
  });
  expect(lines).toEqual(['chart/values.yaml:1 error type']);
});

test.each([
  ['a: 1\nb: {{ if }\n', 'chart/templates/a.yaml:2 error build-failed'],
  ['a: 1\nb: {{ required "Set b" .Values.b }}\n', 'chart/templates/a.yaml:2 warning not-built'],
])('a template that Helm refuses: %j', async (text, line) => {
  expect((await check({ ...CHART, 'chart/templates/a.yaml': text })).lines).toEqual([line]);
});

test('export --target prints what the target builds', async () => {
  const command = copyCommand();
  const folder = folderWith({ ...BASE, 'prod/kustomization.yaml': overlay('namePrefix: prod-\n') });
  const run = (target: string) => command.run(['export', '--to', 'jsonnet', '--target', target, folder]);
  const { stdout } = await run('prod');
  expect(stdout).toContain("name: 'prod-web'");
  expect(stdout).not.toContain('config.kubernetes.io');
  expect(await run('staging')).toMatchObject({ code: 2, stderr: expect.stringContaining('There are: prod') });
});

test('a deployer counts as its parent builds it, and its target is built once', async () => {
  const flux = (name: string, more: string) =>
    `apiVersion: kustomize.toolkit.fluxcd.io/v1\nkind: Kustomization\nmetadata: {name: ${name}}\nspec:\n  sourceRef: {kind: OCIRepository, name: all}\n${more}`;
  const inner = JSON.stringify({
    kind: 'Deployment',
    metadata: { name: 'any' },
    spec: { selector: { matchLabels: { app: 'web' } } },
  });
  const outer = JSON.stringify([
    { op: 'add', path: '/spec/patches', value: [{ target: { kind: 'Deployment' }, patch: inner }] },
  ]);
  const { lines, built } = await check({
    'k8s/cluster/root.yaml': flux(
      'root',
      `  path: ./apps/all\n  postBuild: {substitute: {APP: web}}\n  patches: [{target: {kind: Kustomization}, patch: ${JSON.stringify(outer)}}]\n`,
    ),
    'k8s/apps/all/web.yaml': flux('web', '  path: ./apps/$' + '{APP}\n'),
    'k8s/apps/web/kustomization.yaml': 'resources: [web.yaml]\n',
    'k8s/apps/web/web.yaml': deployment().replace(/ {2}selector:\n.*\n/, ''),
  });
  expect(lines).toEqual([]);
  expect(built).toHaveLength(2);
});

test("a fix for another built object goes to that object's own document", async () => {
  const reads = '          env: [{name: A, valueFrom: {configMapKeyRef: {name: settings, key: colour}}}]\n';
  const { findings } = await check({
    'kustomization.yaml': 'namePrefix: a-\nresources: [web.yaml, settings.yaml]\n',
    'web.yaml': deployment('web', reads),
    'settings.yaml': configMap('settings'),
  });
  expect(findings).toMatchObject([
    { code: 'missing-key', quickFix: { resourceId: 'settings.yaml#0', edits: [{ path: ['data', 'colour'] }] } },
  ]);
});

test('a repeated key is an error only where kustomize refuses it', async () => {
  const files = (more) => ({ 'kustomization.yaml': 'resources: [a.yaml]\n', 'a.yaml': configMap(`a\n${more}`) });
  const merged = await check(files('  annotations: {a: b}\n  annotations: {c: d}'));
  expect(merged.lines).toEqual(['a.yaml:6 warning duplicate-key']);
  expect((await check(files('  name: b'))).lines).toEqual(['a.yaml:5 error duplicate-key']);
});

test('a patch that finds no object is explained in plain words', async () => {
  const { findings } = await check({
    ...BASE,
    'prod/kustomization.yaml': 'resources: [../base]\npatches: [{path: patch.yaml}]\n',
    'prod/patch.yaml': configMap('web.conf\n  namespace: shop'),
  });
  expect(findings.find(({ code }) => code === 'build-failed').message).toContain(
    'a patch is for ConfigMap web.conf (v1) in namespace shop, which is not among its resources',
  );
});

test('a chart is told from the kustomization in its folder', async () => {
  const { targets } = await check({ ...BASE, 'base/Chart.yaml': 'apiVersion: v2\nname: base\nversion: 1.0.0\n' });
  expect(targets.map(({ name }) => name)).toEqual(['base', 'base (chart)']);
});
