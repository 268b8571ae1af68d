import { applyEdits, offsetAt, parseFile, valueAt } from '@formwork/document';
import { readLayout } from '@formwork/repository';
import {
  changeInTarget,
  createInheritance,
  findOverrides,
  isOnlyIn,
  positionInInlinePatch,
  valueBefore,
  writtenObjects,
} from '@formwork/repository/patches';
import { expect, test } from 'vitest';
import { BASE, check, deployment, open, patch } from './support.ts';

const CONTAINERS = ['spec', 'template', 'spec', 'containers'];
const MORE = `          args: [a, b]
          ports: [{containerPort: 53, protocol: TCP}, {containerPort: 53, protocol: UDP}]
          env: [{name: A, value: '1'}, {name: B, value: '2'}]
          volumeMounts: [{name: data, mountPath: /a}, {name: data, mountPath: /b}]
        - {name: proxy, image: 'proxy:1'}
      volumes: [{name: data, emptyDir: {}}]
      tolerations: [{key: a, value: x}, {key: b, value: 'y'}]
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
  const built = async (name, kind = 'Deployment') =>
    (await build(name)).objects.find(({ value }) => value.kind === kind);
  return { build, built, edit, changeIn, text: (name) => parsedOf(name).text };
}

/** kustomize puts the items that a patch names first. */
function inAnyOrder(value) {
  if (typeof value !== 'object') return value;
  if (!Array.isArray(value))
    return Object.fromEntries(
      Object.entries(value)
        .sort()
        .map(([key, child]) => [key, inAnyOrder(child)]),
    );
  const items = value.map(inAnyOrder);
  return typeof value[0] === 'object' ? items.map((item) => JSON.stringify(item)).sort() : items;
}

test('a change in one target alters that field there, and nothing else anywhere', async () => {
  const [work, inBase] = [await workOn(FILES), await workOn(FILES)];
  const valuesIn = async (folder, name) => (await folder.build(name)).objects.map(({ value }) => value);
  const dev = await valuesIn(work, 'dev');
  for (const [index, path, value] of [
    [0, [...CONTAINERS, 1, 'image'], 'proxy:2'],
    [0, [...CONTAINERS, 0, 'env', 1, 'value'], '3'],
    [0, [...CONTAINERS, 0, 'args', 1], 'c'],
    [0, [...CONTAINERS, 0, 'ports', 0, 'name'], 'dns'],
    [0, [...CONTAINERS, 0, 'volumeMounts', 1, 'readOnly'], true],
    [0, ['spec', 'template', 'spec', 'tolerations', 1, 'value'], 'z'],
    [1, ['spec', 'ports', 1, 'targetPort'], 9],
    [2, ['spec', 'containers', 1, 'image'], 'c'],
  ]) {
    const { field } = await work.changeIn('prod', index, path);
    work.edit({ ...field, edits: [{ op: 'set', path: field.path, value }] });
    inBase.edit({ file: 'base/web.yaml', index, edits: [{ op: 'set', path, value }] });
  }
  expect(inAnyOrder(await valuesIn(work, 'prod'))).toEqual(inAnyOrder(await valuesIn(inBase, 'prod')));
  expect(await valuesIn(work, 'dev')).toEqual(dev);
  expect(work.text('prod/kustomization.yaml')).toBe(`${FILES['prod/kustomization.yaml']}patches:
  - path: deployment-web-patch.yaml
  - path: service-web-patch.yaml
  - path: fleet-web-patch.yaml
`);
  expect(parseFile(work.text('prod/service-web-patch.yaml')).documents[0].content.value.spec).toEqual({
    ports: [{ port: 81, targetPort: 9 }],
  });
});

const flux = (name) => `apiVersion: kustomize.toolkit.fluxcd.io/v1
kind: Kustomization
metadata: {name: ${name}}
spec:
  path: ./base
  sourceRef: {kind: GitRepository, name: flux-system}
`;

test('where two targets build one kustomization, the patch goes to the Flux Kustomization', async () => {
  const work = await workOn({ ...BASE, 'east.yaml': flux('east'), 'west.yaml': flux('west') });
  const { field } = await work.changeIn('east', 0, [...CONTAINERS, 0, 'image']);
  expect(field).toMatchObject({ file: 'east.yaml', path: ['spec', 'patches', 0, 'patch'] });
  const text = valueAt(parseFile(work.text('east.yaml')).documents[0].content.value, field.path);
  work.edit({ ...field, edits: [{ op: 'set', path: field.path, value: text.replace('web:1', 'web:2') }] });
  const imageIn = async (name) => valueAt((await work.built(name)).value, [...CONTAINERS, 0, 'image']);
  expect([await imageIn('east'), await imageIn('west')]).toEqual(['web:2', 'web:1']);
});

test.each(['\n', '\r\n'])('further changes join the patch in a deployer, and lead to their own value', async (end) => {
  const work = await workOn({ ...FILES, 'both.yaml': `${flux('east')}---\n${flux('west')}`.replaceAll('\n', end) });
  const textBefore = async (index, path) => {
    const { inline } = await work.changeIn('east', index, path);
    const file = parseFile(work.text('both.yaml'));
    return file.text.slice(0, offsetAt(file, positionInInlinePatch(file, inline)));
  };
  expect(await textBefore(0, [...CONTAINERS, 0, 'image'])).toMatch(/image: web:1$/);
  expect(await textBefore(1, ['spec', 'ports', 1, 'targetPort'])).toMatch(/targetPort: 2$/);
  expect(await textBefore(0, ['spec', 'replicas'])).toMatch(/replicas: 1$/);
  expect(await textBefore(0, [...CONTAINERS, 0, 'image'])).toMatch(/image: web:1$/);
  expect(work.text('both.yaml').match(/kind: (Deployment|Service)/g)).toEqual(['kind: Deployment', 'kind: Service']);
});

test("a deployer gets no patch that the shared kustomization's images would undo", async () => {
  const work = await workOn({
    ...BASE,
    'base/kustomization.yaml': 'resources: [web.yaml]\nimages: [{name: web, newTag: v9}]\n',
    'east.yaml': flux('east'),
    'west.yaml': flux('west'),
  });
  expect(await work.changeIn('east', 0, [...CONTAINERS, 0, 'image'])).toMatch(/Set it under images in east\.yaml/);
});

test('a change of a whole item leads to its value, not to its key', async () => {
  const work = await workOn(FILES);
  for (let turn = 0; turn < 2; turn++) {
    const { field } = await work.changeIn('prod', 0, [...CONTAINERS, 0, 'env', 1]);
    expect(field.path).toEqual([...CONTAINERS, 0, 'env', 0, 'value']);
  }
});

test("a deployer's patches are its target's own, though the loose manifests hold its file", async () => {
  const { targets } = await check({ ...BASE, 'both.yaml': `${flux('east')}---\n${flux('west')}` });
  const east = targets.find(({ name }) => name === 'east');
  const isOwn = (file, index) => isOnlyIn(east, targets, { file, index });
  expect([isOwn('both.yaml', 0), isOwn('both.yaml', 1), isOwn('base/web.yaml', 0)]).toEqual([true, false, false]);
});

test('a patch that another target reads is left alone, and a base that is built twice is refused', async () => {
  const work = await workOn({
    ...BASE,
    'big/kustomization.yaml': 'resources: [../base]\npatches: [{path: scale.yaml}]\nnamePrefix: big-\n',
    'big/scale.yaml': patch('  replicas: 3\n'),
    'prod/kustomization.yaml': 'resources: [../big]\n',
    'both/kustomization.yaml': 'resources: [../big, ../base]\n',
  });
  expect((await work.changeIn('prod', 0, ['spec', 'replicas'])).newFile.text).toBe(patch('  replicas: 3\n'));
  expect(await work.changeIn('both', 0, ['spec', 'replicas'])).toMatch(/builds several objects/);
});

const LAYERED = {
  'base/web.yaml': FILES['base/web.yaml'],
  'base/kustomization.yaml':
    'resources: [web.yaml]\nimages: [{name: proxy, newTag: v9}]\nreplicas: [{name: web, count: 4}]\n',
  'prod/kustomization.yaml': `resources: [../base]
patches:
  - path: first.yaml
  - target: {kind: Deployment}
    patch: |
      - {op: add, path: /spec/template/spec/containers/0/args/-, value: c}
      - {op: remove, path: /spec/template/spec/tolerations/0}
  - path: last.yaml
`,
  'prod/first.yaml': patch(`  template:
    spec:
      containers:
        - {name: web, image: 'web:1', env: [{name: A, $patch: delete}, {name: C, value: '3'}], volumeMounts: null}
`),
  'prod/last.yaml': patch('  {}\n'),
};

test('a patch inherits what kustomize builds without it, and can take that away', async () => {
  const work = await workOn(LAYERED);
  const { target, layout } = await work.build('prod');
  const { sources } = writtenObjects(target, layout).find(({ value }) => value.kind === 'Deployment');
  const last = sources.find(({ file }) => file === 'prod/last.yaml');
  const before = valueBefore(sources, last);
  expect(before).toEqual((await work.built('prod')).value);

  const inheritance = createInheritance(before);
  const removals = [
    [...CONTAINERS, 1],
    ['spec', 'replicas'],
    [...CONTAINERS, 1, 'args', 0],
  ];
  for (const path of removals) {
    const written = parseFile(work.text(last.file)).documents[0].content.value;
    work.edit({ ...last, edits: inheritance.complete(written, [{ op: 'set', path, value: null }]).edits });
  }
  const { spec } = (await work.built('prod')).value;
  expect([spec.replicas, spec.template.spec.containers]).toMatchObject([
    undefined,
    [{ name: 'web', args: ['b', 'c'] }],
  ]);
});

test("a base's fields say what decides them, even where the value is the same", async () => {
  const object = await (await workOn(LAYERED)).built('prod');
  const overrides = [...findOverrides(object, object.sources[0])].map(([pointer, { source, built }]) => [
    pointer.replace('/spec/template/spec', ''),
    [source.file, built],
  ]);
  expect(Object.fromEntries(overrides)).toEqual({
    '/spec/replicas': ['base/kustomization.yaml', 4],
    '/containers/0/args': ['prod/kustomization.yaml', ['a', 'b', 'c']],
    '/containers/0/env/0': ['prod/first.yaml', undefined],
    '/containers/0/image': ['prod/first.yaml', 'web:1'],
    '/containers/0/volumeMounts': ['prod/first.yaml', undefined],
    '/containers/1/image': ['base/kustomization.yaml', 'proxy:v9'],
    '/tolerations': ['prod/kustomization.yaml', [{ key: 'b', value: 'y' }]],
  });
});
