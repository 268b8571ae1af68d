import { expect, test, vi } from 'vitest';
import { startRun, stopRun } from '../../src/cluster/run/start-run.ts';
import { useRun } from '../../src/cluster/run/store.ts';
import { useTargets } from '../../src/findings/targets.ts';
import { addFiles } from '../../src/workspace/actions.ts';
import { useDisk } from '../../src/workspace/disk.ts';
import { useWorkspace } from '../../src/workspace/store.ts';
import { WITHHELD } from '../../src/workspace/withheld.ts';
import { firstFile, startPage } from './support.ts';

const engine = vi.hoisted(() => ({ objects: [] }));
vi.mock('../../src/findings/engine.ts', () => ({ getEngine: () => ({ objectsOf: async () => engine.objects }) }));

const target = (id, more = {}) => ({
  id,
  name: id,
  type: 'chart',
  files: ['a.yaml'],
  recipe: {},
  state: 'built',
  ...more,
});
const object = (name, more = {}, annotations = {}) => ({
  value: { apiVersion: 'v1', kind: 'ConfigMap', metadata: { name, annotations } },
  role: 'manifest',
  unresolved: [],
  sources: [{ type: 'document', file: 'a.yaml', index: 0, path: [] }],
  ...more,
});
const run = () => useRun.getState().run;
const report = (targets, picked?) =>
  useTargets.setState({ targets, picked, checkedFiles: useWorkspace.getState().files });

function openFolder(objects, text = 'apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: a\n') {
  const { calls } = startPage(() => [{ type: 'end' }]);
  useDisk.setState({ roots: [{ path: '/repo' }] });
  addFiles([{ name: 'a.yaml', text }]);
  engine.objects = objects;
  return calls;
}

test('only what is fit for a cluster is sent, into the namespace of its target', async () => {
  const calls = openFolder([
    object('fit'),
    object('sealed', { role: 'encrypted' }),
    object('open', { unresolved: ['DOMAIN'] }),
    object('hook', {}, { 'helm.sh/hook': 'pre-delete' }),
  ]);
  report([target('prod', { namespace: 'shop' }), target('staging')], 'prod');
  await startRun('preview');
  expect(calls).toMatchObject([{ body: { namespace: 'shop', documents: [{ yaml: expect.stringContaining('fit') }] } }]);
  expect(run().skipped.map(({ reason }) => reason)).toEqual(
    ['SOPS', 'DOMAIN', 'pre-delete hook'].map((words) => expect.stringContaining(words)),
  );
});

test('nothing is sent without one target that is built', async () => {
  const calls = openFolder(undefined);
  const targets = [target('prod', { state: 'not-built', reason: 'A file is missing.' }), target('staging')];
  report(targets);
  await startRun('apply');
  expect(run().choices).toEqual(targets);
  report(targets, 'prod');
  await startRun('apply');
  expect(run().failure).toBe('prod is not built. A file is missing.');
  expect(calls).toEqual([]);
});

test('a run waits for the build of the present text, and can be stopped meanwhile', async () => {
  const calls = openFolder([object('old')]);
  report([target('prod', { state: 'rebuilding' })], 'prod');
  const stopped = startRun('apply');
  stopRun();
  await stopped;
  expect([run().failure, calls]).toEqual(['You stopped it.', []]);

  const running = startRun('preview', firstFile().documents[0].id);
  engine.objects = [object('new'), object('other', { sources: [] })];
  report([target('prod')], 'prod');
  await running;
  expect(calls).toMatchObject([{ body: { documents: [{ yaml: expect.stringContaining('new') }] } }]);
});

test('a withheld value blocks what is built from it', async () => {
  const calls = openFolder([object('a')], `apiVersion: v1\nkind: Secret\nstringData:\n  pw: "${WITHHELD}"\n`);
  report([target('prod')]);
  await startRun('apply');
  expect([calls, run().rows[0].objections]).toMatchObject([[], [{ kind: 'block' }]]);
});
