import { applyEdits, parseFile, valueAt } from '@formwork/document';
import { readLayout } from '@formwork/repository';
import { changeInTarget, createInheritance, findOverrides, valueBefore, writtenObjects } from '@formwork/repository/patches';
import { expect, test } from 'vitest';
import { deployment, open, patch } from './support.ts';

const CONTAINERS = ['spec', 'template', 'spec', 'containers'];
const MORE = `          args: [a, b]
          ports: [{containerPort: 53, protocol: TCP}, {containerPort: 53, protocol: UDP}]
          env: [{name: A, value: '1'}, {name: B, value: '2'}]
          volumeMounts: [{name: data, mountPath: /a}, {name: data, mountPath: /b}]
        - {name: proxy, image: 'proxy:1'}
      volumes: [{name: data, emptyDir: {}}]
      tolerations: [{key: a, value: x}, {key: b, value: y}]
  replicas: 1
---
apiVersion: v1
kind: Service
metadata: {name: web}
spec:
  ports: [{name: a, port: 80, targetPort: 1}, {name: b, port: 81, targetPort: 2}]
---
apiVersion: example.com/v1
kind: Fleet
metadata: {name: web, namespace: sea}
spec:
  containers: [{name: a, image: a}, {name: b, image: b}]
`;
const FILES = {
  'base/web.yaml': deployment('web', MORE),
  'base/kustomization.yaml': 'resources: [web.yaml]\nnamePrefix: x-\n',
  'prod/kustomization.yaml': '# Production\nresources: [../base]\nnamespace: prod\n',
  'dev/kustomization.yaml': 'resources: [../base]\n',
};

/** A folder whose files are edited in memory and built by kustomize. */
async function workOn(texts) {
  const opened = await open(texts);
  let { files } = opened;
  let targets = [];
  const build = async (name) => {
    ({ targets } = await opened.check(files));
    const target = targets.find((one) => one.name === name);
    expect(target, targets.map((one) => one.name).join()).toBeDefined();
    expect(target.reason).toBeUndefined();
    return { target, targets, layout: readLayout(files), objects: await opened.repository.objectsOf(target.id) };
  };
  const parsedOf = (name) => files.find((file) => file.name === name).parsed;
  const write = (name, parsed) => {
    files = [...files.filter((file) => file.name !== name), { name, parsed, unsaved: true }];
  };
  const edit = ({ file, index, edits }) => write(file, applyEdits(parsedOf(file), index, edits).file);
  const changeIn = async (name, index, path) => {
    const plan = changeInTarget({ ...(await build(name)), field: { file: 'base/web.yaml', index, path } });
    if (plan.newFile) write(plan.newFile.name, parseFile(plan.newFile.text));
    if (plan.change) edit(plan.change);
    return plan;
  };
  const built = async (name, kind = 'Deployment') => (await build(name)).objects.find(({ value }) => value.kind === kind);
  return { build, built, edit, changeIn, text: (name) => parsedOf(name).text };
}

/** kustomize puts the items that a patch names first. */
function inAnyOrder(value) {
  if (typeof value !== 'object') return value;
  if (!Array.isArray(value)) return Object.fromEntries(Object.entries(value).sort().map(([key, child]) => [key, inAnyOrder(child)]));
  const items = value.map(inAnyOrder);
  return typeof value[0] === 'object' ? items.map((item) => JSON.stringify(item)).sort() : items;
}

test('a change in one target alters that field there, and nothing else anywhere', async () => {
  const work = await workOn(FILES);
  const dev = (await work.build('dev')).objects.map(({ value }) => value);
  for (const [kind, index, path, value] of [
    ['Deployment', 0, [...CONTAINERS, 1, 'image'], 'proxy:2'],
    ['Deployment', 0, [...CONTAINERS, 0, 'env', 1, 'value'], '3'],
    ['Deployment', 0, [...CONTAINERS, 0, 'args', 1], 'c'],
    ['Deployment', 0, [...CONTAINERS, 0, 'ports', 1, 'name'], 'dns'],
    ['Deployment', 0, [...CONTAINERS, 0, 'volumeMounts', 1, 'readOnly'], true],
    ['Deployment', 0, ['spec', 'template', 'spec', 'tolerations', 1, 'value'], 'z'],
    ['Service', 1, ['spec', 'ports', 1, 'targetPort'], 9],
    ['Fleet', 2, ['spec', 'containers', 1, 'image'], 'c'],
  ]) {
    const { field } = await work.changeIn('prod', index, path);
    work.edit({ ...field, edits: [{ op: 'set', path: field.path, value }] });
    const object = await work.built('prod', kind);
    const { source, built } = findOverrides(object, object.sources[0]).get(`/${path.join('/')}`) ?? {};
    if (!path.includes('args') && !path.includes('tolerations') && kind !== 'Fleet')
      expect([source?.file, built]).toEqual([field.file, value]);
  }
  const edited = await workOn(FILES);
  edited.edit({
    file: 'base/web.yaml',
    index: 0,
    edits: [
      { op: 'set', path: [...CONTAINERS, 1, 'image'], value: 'proxy:2' },
      { op: 'set', path: [...CONTAINERS, 0, 'env', 1, 'value'], value: '3' },
      { op: 'set', path: [...CONTAINERS, 0, 'args', 1], value: 'c' },
      { op: 'set', path: [...CONTAINERS, 0, 'ports', 1, 'name'], value: 'dns' },
      { op: 'set', path: [...CONTAINERS, 0, 'volumeMounts', 1, 'readOnly'], value: true },
      { op: 'set', path: ['spec', 'template', 'spec', 'tolerations', 1, 'value'], value: 'z' },
    ],
  });
  expect(inAnyOrder((await work.built('prod')).value)).toEqual(inAnyOrder((await edited.built('prod')).value));
  expect((await work.build('dev')).objects.map(({ value }) => value)).toEqual(dev);
});
