import { beforeEach, expect, test } from 'vitest';
import { addFiles, closeFiles, editDocument } from '../src/workspace/actions.ts';
import { undo } from '../src/workspace/history.ts';
import { closeRestorably, removeRestorably } from '../src/workspace/restorable.ts';
import { setFiles, useWorkspace } from '../src/workspace/store.ts';

const configMap = (name) => `apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: ${name} # kept\n`;
const bundle = (...names) => names.map(configMap).join('---\n');
const open = (...texts) => addFiles(texts.map((text, index) => ({ name: `${index}.yaml`, text })));
const texts = () => useWorkspace.getState().files.map(({ parsed }) => parsed.text);
const rename = ({ id }, value) => editDocument(id, [{ op: 'set', path: ['metadata', 'name'], value }]);

beforeEach(() => setFiles([]));

test('a removed resource comes back in its place, and a later edit of its file stays', () => {
  const [{ documents }] = open(bundle('a', 'b', 'c'));
  const restore = removeRestorably(documents[1].id);
  rename(documents[0], 'edited');
  restore();
  expect(texts()).toEqual([bundle('edited', 'b', 'c')]);
  undo();
  expect(texts()).toEqual([bundle('edited', 'c')]);
});

test.each([
  ['resource', (file) => removeRestorably(file.documents[0].id)],
  ['file', (file) => closeRestorably(file.id)],
])('a whole %s comes back, and a later edit of another file stays', (_, remove) => {
  const [first, second] = open(configMap('a'), configMap('b'));
  const restore = remove(first);
  rename(second.documents[0], 'edited');
  restore();
  restore();
  expect(texts()).toEqual([configMap('a'), configMap('edited')]);
});

test('a removal that is already undone is not restored twice', () => {
  const [{ documents }] = open(bundle('a', 'b'));
  const restore = removeRestorably(documents[0].id);
  undo();
  restore();
  expect(texts()).toEqual([bundle('a', 'b')]);
});

test('a resource whose file was closed meanwhile gets a file of its own', () => {
  const [{ id, documents }] = open(bundle('a', 'b'));
  const restore = removeRestorably(documents[1].id);
  closeFiles([id]);
  restore();
  expect(texts()).toEqual([configMap('b')]);
});
