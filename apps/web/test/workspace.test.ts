import { applyEdits } from '@formwork/document';
import fc from 'fast-check';
import { beforeEach, expect, test } from 'vitest';
import { useNotices } from '../src/ui/notices.ts';
import {
  addDocument,
  addFiles,
  asOneStep,
  changeDocument,
  closeFiles,
  deleteDocument,
  editDocument,
  renameFile,
  setFileText,
} from '../src/workspace/actions.ts';
import { redo, undo, useHistory } from '../src/workspace/history.ts';
import { setFiles, useWorkspace } from '../src/workspace/store.ts';
import { keepSomethingSelected, useView } from '../src/workspace/view.ts';

const configMap = (name) => `apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: ${name}\n`;
const files = () => useWorkspace.getState().files;
const documents = () => [...useWorkspace.getState().documents.values()];
const snapshot = () => files().map(({ name, parsed }) => [name, parsed.text]);
const naming = (value) => [{ op: 'set', path: ['metadata', 'name'], value }];
const rename = (id, value) => editDocument(id, naming(value));

function reset() {
  setFiles([]);
  useHistory.setState({ past: [], future: [] });
}
beforeEach(reset);
keepSomethingSelected();

test('undo and redo retrace any series of actions', () => {
  const pick = (list, n) => list[n % list.length]?.id ?? '';
  const actions = [
    (n) =>
      addFiles([
        { name: 'a.yaml', text: configMap(`a${n}`) },
        { name: 'b.yaml', text: configMap('b').replaceAll('\n', '\r\n') },
      ]),
    (n) => addDocument(configMap(`d${n}`), { after: pick(documents(), n) }),
    (n) => rename(pick(documents(), n), `n${n}`),
    (n) => deleteDocument(pick(documents(), n)),
    (n) => closeFiles([pick(files(), n), pick(files(), n + 1)]),
    (n) => renameFile(pick(files(), n), `r${n}.yaml`),
    (n) => asOneStep(() => rename(addDocument(configMap('x')), `both${n}`)),
  ];
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.constantFrom(...actions), fc.nat(9)), { maxLength: 12 }), (steps) => {
      reset();
      const states = [snapshot()];
      for (const [action, n] of steps) {
        action(n);
        states[useHistory.getState().past.length] = snapshot();
      }
      for (const state of states.slice(0, -1).reverse()) {
        undo();
        expect(snapshot()).toEqual(state);
      }
      for (const state of states.slice(1)) {
        redo();
        expect(snapshot()).toEqual(state);
      }
    }),
    { seed: 1 },
  );
});

test('a run of typing in one field is one step', () => {
  const id = addDocument(configMap('a'));
  for (const name of ['ab', 'abc', 'abcd'])
    changeDocument(id, (file, index) => applyEdits(file, index, naming(name)), 'name');
  undo();
  expect(files()[0].parsed.text).toBe(configMap('a'));
});

test('an edit of an anchored value says that its other uses were written out', () => {
  const id = addDocument(`${configMap('&name a')}data: {owner: *name}\n`);
  const titles = () => useNotices.getState().notices.map(({ title }) => title);
  editDocument(id, [{ op: 'set', path: ['data', 'more'], value: 'x' }]);
  expect(titles()).toEqual([]);
  rename(id, 'b');
  expect(documents()[0].value.data.owner).toBe('a');
  expect(titles()).toEqual(['This value is shared through an anchor']);
});

test('a document keeps its id and last good value while its text is broken', () => {
  const [file] = addFiles([{ name: 'a.yaml', text: ['a', 'b', 'c'].map(configMap).join('---\n') }]);
  const ids = documents().map(({ id }) => id);
  setFileText(file.id, ['a', '"b', 'c'].map(configMap).join('---\n'));
  expect(documents().map(({ id, broken, identity }) => [id, broken, identity.name])).toEqual([
    [ids[0], false, 'a'],
    [ids[1], true, 'b'],
    [ids[2], false, 'c'],
  ]);
});

test('removing the selected resource selects its neighbour, which keeps its id', () => {
  addFiles([{ name: 'a.yaml', text: ['a', 'b', 'c'].map(configMap).join('---\n') }]);
  const [a, b, c] = documents().map(({ id }) => id);
  deleteDocument(a);
  expect(documents().map(({ id }) => id)).toEqual([b, c]);
  expect(useView.getState().documentId).toBe(b);
});

test("filling in a placeholder drops its mark and no other line's", () => {
  const id = addDocument(`${configMap('x # FILL IN: a name')}data:\n  a: b # FILL IN: a value\n`);
  rename(id, 'mine');
  expect(files()[0].parsed.text).toBe(`${configMap('mine')}data:\n  a: b # FILL IN: a value\n`);
});
