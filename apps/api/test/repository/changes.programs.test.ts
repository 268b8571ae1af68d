import { parseFile } from '@formwork/document';
import { findReachedTargets } from '@formwork/repository/changes';
import { expect, test } from 'vitest';
import { buildTarget } from '../../src/builds/build-target.ts';
import { openPaths } from '../../src/files/opened-paths.ts';
import { folderWith } from '../support/folder.ts';

const configMap = (name, value) =>
  `apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: ${name}\ndata:\n  a: ${value}\n`;
const flux = (value) => `apiVersion: kustomize.toolkit.fluxcd.io/v1
kind: Kustomization
metadata: {name: edge}
spec: {path: ./edge, sourceRef: {kind: GitRepository, name: flux-system}, postBuild: {substitute: {SIZE: ${value}}}}
`;
const ON_DISK = {
  'base/kustomization.yaml': 'resources: [map.yaml]\n',
  'base/map.yaml': configMap('shared', 'new'),
  'dev/kustomization.yaml': 'resources: [../base]\nconfigMapGenerator: [{name: made, envs: [app.env]}]\n',
  'dev/app.env': 'A=new\n',
  'prod/kustomization.yaml': 'resources: [../base]\npatches: [{path: patch.yaml}]\n',
  'prod/patch.yaml': configMap('shared', 'pinned'),
  'apart/kustomization.yaml': 'configMapGenerator: [{name: apart}]\n',
  'chart/Chart.yaml': 'apiVersion: v2\nname: chart\nversion: 1.0.0\n',
  'chart/templates/added.yaml': configMap('added', 'x'),
  'chart/templates/test.yaml': configMap('test-{{ randAlpha 9 | lower }}\n  annotations: {helm.sh/hook: test}', 'x'),
  'flux.yaml': flux('large'),
  'edge/map.yaml': configMap('edge', `$\{SIZE}`),
};
const IN_HEAD = {
  'base/map.yaml': configMap('shared', 'old'),
  'dev/app.env': 'A=old\n',
  'chart/templates/added.yaml': '',
  'flux.yaml': flux('small'),
};

test('says which targets build something else than before, and how', async () => {
  const opened = await openPaths([folderWith(ON_DISK)]);
  const files = Object.entries(ON_DISK)
    .filter(([name]) => name.endsWith('.yaml'))
    .map(([name, text]) => ({ name, parsed: parseFile(text) }));
  const before = files
    .filter(({ name }) => IN_HEAD[name] !== '')
    .map((file) => (IN_HEAD[file.name] ? { ...file, parsed: parseFile(IN_HEAD[file.name]) } : file));
  const overlay = Object.entries(IN_HEAD).map(([name, text]) => ({ name, text }));
  const changes = {};
  const builder = (recipe, unsaved) => buildTarget({ opened, packs: [] }, recipe, unsaved);
  for (const { name, compare } of await findReachedTargets(
    { files: before, overlay },
    { files, overlay: [] },
    { builder },
  )) {
    const { objects, obstacle } = await compare();
    changes[name] = obstacle ?? objects.map(({ before, after }) => [before?.data, after?.data]);
  }
  expect(changes).toEqual({
    chart: [[undefined, { a: 'x' }]],
    dev: [
      [{ A: 'old' }, { A: 'new' }],
      [{ a: 'old' }, { a: 'new' }],
    ],
    prod: [],
    edge: [[{ a: 'small' }, { a: 'large' }]],
    'Loose manifests': [[undefined, undefined]],
  });
});

test('an object that leaves the extensions group has changed, and is not new', async () => {
  const [before, after] = ['extensions/v1beta1', 'networking.k8s.io/v1'].map((apiVersion) => ({
    files: [{ name: 'a.yaml', parsed: parseFile(`apiVersion: ${apiVersion}\nkind: Ingress\nmetadata: {name: a}\n`) }],
    overlay: [],
  }));
  const [target] = await findReachedTargets(before, after, { builder: undefined });
  expect((await target.compare()).objects).toMatchObject([{ before: { kind: 'Ingress' }, after: { kind: 'Ingress' } }]);
});
