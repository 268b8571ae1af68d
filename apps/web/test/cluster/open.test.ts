import { expect, test } from 'vitest';
import { openObject } from '../../src/cluster/open/open-object.ts';
import { useNotices } from '../../src/ui/notices.ts';
import { setFileText } from '../../src/workspace/actions.ts';
import { redo, undo } from '../../src/workspace/history.ts';
import { useWorkspace } from '../../src/workspace/store.ts';
import { firstFile, startPage } from './support.ts';

const object = { apiVersion: 'v1', kind: 'ConfigMap', name: 'a', namespace: 'default' };
const textWith = (value) =>
  `apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: a\n  namespace: default\ndata:\n  k: ${value}\n`;
const texts = () => [firstFile().parsed.text, firstFile().live.text];

/** Opens the object, which the cluster then changes. */
async function openThenChange(refreshed) {
  let yaml = textWith('old');
  const { calls } = startPage((_, { refresh }) => ({
    base: { cluster: 'https://dev', uid: 'u', yaml },
    receipt: { uid: 'u', digest: 'd' },
    refreshed: refresh && refreshed,
  }));
  await openObject('dev', object);
  yaml = textWith('new');
  return calls;
}

test('opening an object again refreshes it in place, and an undo takes its base back too', async () => {
  const calls = await openThenChange({ yaml: `# mine\n${textWith('new')}`, clashes: [] });
  setFileText(firstFile().id, `# mine\n${textWith('old')}`);
  await openObject('dev', object);
  expect(calls[1].body.refresh).toEqual({ base: textWith('old'), yaml: `# mine\n${textWith('old')}` });
  expect(useWorkspace.getState().files).toHaveLength(1);
  expect(texts()).toEqual([`# mine\n${textWith('new')}`, textWith('new')]);
  undo();
  expect(texts()).toEqual([`# mine\n${textWith('old')}`, textWith('old')]);
  redo();
  expect(texts()).toEqual([`# mine\n${textWith('new')}`, textWith('new')]);
});

test.each([
  ['clashes', textWith('mine'), 'data.k'],
  ['cannot be read', textWith('"mine'), 'cannot be read'],
])('an edit that %s stays until the user discards it', async (_, mine, reason) => {
  await openThenChange({ yaml: mine, clashes: ['data.k'] });
  setFileText(firstFile().id, mine);
  await openObject('dev', object);
  expect(texts()).toEqual([mine, textWith('old')]);
  const [notice] = useNotices.getState().notices;
  expect(notice.message).toContain(reason);
  notice.action.run();
  await expect.poll(texts).toEqual([textWith('new'), textWith('new')]);
});

test('a renamed copy is left alone when its original is opened again', async () => {
  await openThenChange();
  setFileText(firstFile().id, textWith('old').replace('name: a', 'name: copy'));
  await openObject('dev', object);
  expect(useWorkspace.getState().files.map(({ documents }) => documents[0].identity.name)).toEqual(['copy', 'a']);
});
