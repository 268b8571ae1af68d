import { rootField } from '@formwork/schemas/fields';
import { beforeAll, beforeEach, expect, test } from 'vitest';
import { refreshFindings, useFindingsStore } from '../../src/findings/store.ts';
import { controlAt } from '../../src/form/controls/registry.ts';
import { holdText } from '../../src/form/inputs/typed-text.ts';
import { duplicateItem, moveItem, renameKey } from '../../src/form/state/edit-entries.ts';
import { removeField, typeValue } from '../../src/form/state/edit-field.ts';
import { Place } from '../../src/form/state/place.ts';
import { Session } from '../../src/form/state/session.ts';
import { documentSource } from '../../src/form/state/source.ts';
import { useNotices } from '../../src/ui/notices.ts';
import { addFiles, setFileText } from '../../src/workspace/actions.ts';
import { watchPendingInput } from '../../src/workspace/pending-input.ts';
import { setFiles } from '../../src/workspace/store.ts';

function open(text) {
  const [file] = addFiles([{ name: 'a.yaml', text }]);
  const { id } = file.documents[0];
  const source = documentSource(id);
  const field = rootField({ type: 'object', 'x-kubernetes-preserve-unknown-fields': true });
  const problems = async () => {
    await Promise.resolve();
    refreshFindings();
    return (useFindingsStore.getState().byDocument.get(id) ?? []).map(({ path }) => path.join('.'));
  };
  return { root: new Place(new Session(source, controlAt), field), file, problems, text: () => source.file().text };
}

beforeAll(watchPendingInput);
beforeEach(() => setFiles([]));

test.each(['spec:\n  port: 443 # tls\n', 'other: 1\n'])('the valid prefix is taken back from %j', async (yaml) => {
  const { root, problems, text } = open(yaml);
  const port = root.at('spec', 'port');
  for (const prefix of [1, 10]) typeValue(port, prefix);
  holdText(port, '10,', 'No number.');
  expect(text()).toBe(yaml);
  expect(await problems()).toEqual(['spec.port']);
});

test('pending input follows its field through a move, a copy and a rename, and goes with it', async () => {
  const { root, problems } = open('list:\n  - a/b: 1\n  - a/b: 2\n');
  const list = root.child('list');
  holdText(list.at(0, 'a/b'), '1,', 'No number.');
  moveItem(list.child(0), 1);
  expect(await problems()).toEqual(['list.1.a/b']);
  duplicateItem(list.child(0));
  renameKey(list.at(2, 'a/b'), 'c');
  expect(await problems()).toEqual(['list.2.c']);
  removeField(list.child(2));
  expect(await problems()).toEqual([]);
  expect(useNotices.getState().notices).toEqual([]);
});

test('pending input outlasts other edits and broken YAML, and gives way with a notice to an edit of its field', async () => {
  const { root, file, problems } = open('a: 1\nb: 1\n');
  holdText(root.child('a'), '1,', 'No number.');
  for (const text of ['a: 1\nb: 2\n', 'a: 1\nb: [\n']) {
    setFileText(file.id, text);
    expect(await problems()).toEqual(['a']);
  }
  setFileText(file.id, 'a: 2\nb: 2\n');
  expect(await problems()).toEqual([]);
  expect(useNotices.getState().notices).toMatchObject([{ message: 'The YAML has changed at a.' }]);
});
