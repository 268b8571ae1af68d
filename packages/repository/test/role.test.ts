import { parseFile } from '@formwork/document';
import { describe, expect, test } from 'vitest';
import { readLayout, roleOf } from '../src/index.ts';

const OBJECT = 'apiVersion: v1\nkind: Service\nmetadata:\n  name: web\n';
const filesOf = (texts) => Object.entries(texts).map(([name, text]) => ({ name, parsed: parseFile(text) }));

function rolesOf(texts, previous?) {
  const files = filesOf(texts);
  const layout = readLayout(files, previous);
  return Object.fromEntries(files.map((file) => [file.name, roleOf(file, 0, { layout })]));
}

describe('by its own text', () => {
  test.each([
    ['manifest', OBJECT],
    ['manifest', OBJECT.replace('apiVersion', 'apiVerison')],
    ['manifest', OBJECT.replace('metadata', 'metdata').concat('spec: {}\n')],
    ['manifest', `${OBJECT}  labels: [\n`],
    ['manifest', '{"apiVersion": "v1", "kind": "Service",, }'],
    ['patch', '- op: remove\n  path: /spec\n'],
    ['patch', `${OBJECT}$patch: delete\n`],
    ['kustomization', 'apiVersion: kustomize.config.k8s.io/v1alpha1\nkind: Component\n'],
    ['chart', OBJECT.replace('web', '{{ .Release.Name }}')],
    ['encrypted', `${OBJECT}sops:\n  mac: ENC[x]\n`],
    ['kubeconfig', 'apiVersion: v1\nkind: Config\n'],
    ['kubeconfig', 'users:\n- name: me\n  user: {token: abc}\n'],
    ['kubeconfig', 'users:\n- name: me\n  user:\n    token: "abc\n'],
    ['other', 'apiVersion: skaffold/v4\nkind: Config\nmetadata: {name: a}\n'],
    ['other', 'apiVersion: kind.x-k8s.io/v1alpha4\nkind: Cluster\n'],
    ['other', `${OBJECT}  annotations: {config.kubernetes.io/local-config: "true"}\n`],
    ['other', '{\n  // Sorted\n  "a": 1,\n  "b": 2\n}'],
    ['other', 'kind: DaemonSet\nmetadata: {labels: {}}\nimage: a\n'],
    ['other', 'apiVersion: score.dev/v1b1\nmetadata: {name: a}\ncontainers: {}\n'],
    ['other', 'kind: Dashboard\nmetadata: {name: a, project: b}\nspec: {}\n'],
    ['other', 'kind: role\nversion: v5\nmetadata: {name: a}\nspec: {}\n'],
    ['other', 'apiVersion: v3\nkind: service\nmetadata: {name: a}\n'],
    ['manifest', OBJECT.replace('kind', 'knid')],
    ['manifest', OBJECT.replace('kind: Service', 'spec: {}')],
    ['other', 'apiVersion: tanka.dev/v1alpha1\nkind: Environment\nmetadata: {name: environments/a}\n'],
    ['other', 'kind: pipeline\nsteps: []\n'],
  ])('%s: %j', (role, text) => expect(rolesOf({ 'a.yaml': text })['a.yaml']).toBe(role));
});

test.each([
  ['manifest', false],
  ['other', true],
])('broken text that shows no object is %s when found is %s', (role, found) => {
  expect(roleOf({ name: 'a.yaml', parsed: parseFile('kind: "Widget\n'), found }, 0)).toBe(role);
});

test('a kustomization tells its patches and its data from its resources', () => {
  expect(
    rolesOf({
      'base/web.yaml': OBJECT,
      'prod/kustomization.yaml':
        'resources: [../base/web.yaml]\npatches: [{path: ./a.yaml}]\ntransformers: [t.yaml]\nconfigMapGenerator: [{files: [key=c.yaml]}]\n',
      'prod/a.yaml': OBJECT,
      'prod/t.yaml': 'apiVersion: builtin\nkind: PatchTransformer\nmetadata: {name: t}\npath: b.yaml\n',
      'prod/b.yaml': OBJECT,
      'prod/c.yaml': OBJECT,
      'flux/kustomization.yaml': 'apiVersion: kustomize.toolkit.fluxcd.io/v1\nkind: Kustomization\nmetadata: {}\n',
    }),
  ).toEqual({
    'base/web.yaml': 'manifest',
    'prod/kustomization.yaml': 'kustomization',
    'prod/a.yaml': 'patch',
    'prod/t.yaml': 'other',
    'prod/b.yaml': 'patch',
    'prod/c.yaml': 'other',
    'flux/kustomization.yaml': 'manifest',
  });
});

test('a patch stays one while its kustomization is half typed', () => {
  const before = readLayout(filesOf({ 'kustomization.yaml': 'patches: [{path: a.yaml}]\n' }));
  expect(rolesOf({ 'kustomization.yaml': 'patches: [{path: a.yaml}, {\n', 'a.yaml': OBJECT }, before)['a.yaml']).toBe(
    'patch',
  );
});

test('a chart holds its templates and values, but not its CRDs', () => {
  const names = ['c/Chart.yaml', 'c/values-prod.yaml', 'c/templates/deep/a.yaml', 'c/crds/a.yaml'];
  const roles = rolesOf(Object.fromEntries(names.map((name) => [name, OBJECT])));
  expect(Object.values(roles)).toEqual(['chart', 'chart', 'chart', 'manifest']);
});
