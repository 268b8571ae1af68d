import { parseValue, toJson, valueAt, withValueAt } from '@formwork/document';
import fc from 'fast-check';
import { expect } from 'vitest';
import type { Sandbox } from '../../src/sandbox/start-sandbox.ts';
import type { userOf } from './user.ts';

/** One thing that can be edited. `undefined` among the values removes it. */
interface Slot {
  read(object): unknown;
  write(object, value): object;
  mine: unknown[];
  theirs: unknown[];
  /** The second writer only changes it where it is there. */
  addedByMe?: boolean;
}

const AS_STORED = { '2048Mi': '2Gi', '1024Mi': '1Gi', '0.5': '500m' };
const asStored = (value) => AS_STORED[value] ?? value;

const field = (path, mine, theirs): Slot => ({
  read: (object) => valueAt(object, path),
  write: (object, value) => withValueAt(object, path, value),
  mine,
  theirs,
});

const item = (path, name, key, mine, theirs): Slot => ({
  read: (object) => valueAt(object, path)?.find((each) => each.name === name)?.[key],
  write(object, value) {
    const list = valueAt(object, path) ?? [];
    const present = list.some((each) => each.name === name) ? list : [...list, { name }];
    const written = present.map((each) => (each.name === name ? { ...each, [key]: value } : each));
    return withValueAt(
      object,
      path,
      written.filter((each) => each[key] !== undefined),
    );
  },
  mine,
  theirs,
  addedByMe: mine.length > 0,
});

const CONTAINER = ['spec', 'template', 'spec', 'containers', 0];
const ports = (path, key): Slot[] => [
  item(path, 'http', key, [80, 81], [82, 83]),
  item(path, 'https', key, [443, 444, undefined], [445]),
  item(path, 'admin', key, [9090, 9091, undefined], [9092]),
  item(path, 'metrics', key, [], [7000, 7001]),
];

const SUBJECTS = {
  Deployment: {
    collection: ['apis', 'apps', 'v1', 'namespaces', 'default', 'deployments'],
    apiVersion: 'apps/v1',
    spec: {
      selector: { matchLabels: { app: 'a' } },
      template: {
        metadata: { labels: { app: 'a' } },
        spec: { containers: [{ name: 'app', image: 'app:1', ports: [{ name: 'http', containerPort: 80 }] }] },
      },
    },
    slots: [
      field(['spec', 'replicas'], [2, 3], [5, 20]),
      field([...CONTAINER, 'resources', 'limits', 'memory'], ['2048Mi', '3000Mi', '1024Mi'], ['4Gi']),
      field([...CONTAINER, 'resources', 'limits', 'cpu'], ['0.5', '2'], ['3']),
      item([...CONTAINER, 'env'], 'MODE', 'value', ['a', 'b', undefined], ['c']),
      ...ports([...CONTAINER, 'ports'], 'containerPort'),
    ],
  },
  Service: {
    collection: ['api', 'v1', 'namespaces', 'default', 'services'],
    apiVersion: 'v1',
    spec: { ports: [{ name: 'http', port: 80 }] },
    slots: [field(['spec', 'type'], ['NodePort', 'ClusterIP'], []), ...ports(['spec', 'ports'], 'port')],
  },
};

function editsOf(slots: Slot[], writer: 'mine' | 'theirs') {
  return fc.constantFrom(...slots.flatMap((slot, index) => slot[writer].map((value) => ({ index, value }))));
}

/** Seeded runs of edits, each with an apply, and now and then a refresh. */
export function randomRuns(kind: keyof typeof SUBJECTS, secondWriter: boolean) {
  const { slots } = SUBJECTS[kind];
  const step = fc.record({
    theirs: fc.array(editsOf(slots, 'theirs'), { maxLength: secondWriter ? 2 : 0 }),
    mine: editsOf(slots, 'mine'),
    answer: fc.constantFrom('mine', 'theirs'),
    refresh: fc.integer({ min: 0, max: 7 }).map((number) => number === 3),
  });
  return fc.sample(fc.array(step, { minLength: 12, maxLength: 12 }), { seed: 11, numRuns: 3 });
}

/** Plays a run as the page would, against a model with one value for each slot. Gives the number of clashes. */
export async function playRun(sandbox: Sandbox, user: ReturnType<typeof userOf>, kind, name: string, steps) {
  const { collection, apiVersion, spec, slots } = SUBJECTS[kind];
  const path = [...collection, name];
  const valuesOf = (object) => slots.map((slot) => asStored(slot.read(object)));
  await sandbox.admin.read({
    method: 'POST',
    path: collection,
    body: toJson({ apiVersion, kind, metadata: { name }, spec }),
  });
  let base = await user.open(apiVersion, kind, name);
  let clashes = 0;
  for (const [turn, { theirs, mine, answer, refresh }] of steps.entries()) {
    const where = `${name}, step ${turn}`;
    let live = await sandbox.admin.readJson({ path });
    for (const { index, value } of theirs)
      if (!slots[index].addedByMe || slots[index].read(live) !== undefined) live = slots[index].write(live, value);
    await sandbox.admin.read({ method: 'PUT', path, body: toJson(live) });

    const [slot, before] = [slots[mine.index], parseValue(base.yaml).value];
    let yaml = toJson(slot.write(before, mine.value));
    const edited = slot.read(before) !== mine.value;
    const isClash = edited && asStored(slot.read(before)) !== slot.read(live);
    const expected = valuesOf(live);
    if (edited && !(isClash && answer === 'theirs')) expected[mine.index] = asStored(mine.value);

    if (refresh) {
      const opened = await user.refresh(apiVersion, kind, name, { base: base.yaml, yaml });
      expect(opened.refreshed.clashes.length, where).toBe(Number(isClash));
      if (!isClash) [base, yaml] = [opened.base, opened.refreshed.yaml];
      if (!isClash) expect(valuesOf(parseValue(yaml).value), where).toEqual(expected);
    }
    let { report } = await user.apply([{ base, object: yaml }]);
    expect(report, where).toMatchObject({ state: isClash ? 'undecided' : 'applied' });
    if (isClash) {
      clashes++;
      const ids = report.questions.fields.map(({ id }) => id);
      expect(ids, where).toHaveLength(1);
      ({ report } = await user.confirm({ base, object: yaml }, report, { theirs: answer === 'theirs' ? ids : [] }));
    }
    const result = await sandbox.admin.readJson({ path });
    expect(valuesOf(result), where).toEqual(expected);
    const names = toJson(result.spec).match(/"name":"\w+"/g);
    expect(names, where).toEqual([...new Set(names)]);
    base = { ...base, yaml: report.edited.yaml ?? yaml };
  }
  return clashes;
}
