import { expect, test } from 'vitest';
import { useSession } from '../../src/api/session.ts';
import { keepReceipts, loadReceipts, receiptsFor } from '../../src/cluster/receipts.ts';
import { addFiles, closeFiles } from '../../src/workspace/actions.ts';
import { SESSION, startPage } from './support.ts';

const object = { apiVersion: 'v1', kind: 'ConfigMap', name: 'a', namespace: 'default' };
const receipt = { uid: 'u', digest: 'd', fields: 'f' };

test('receipts are read and written in the format of the first release', () => {
  const { stored } = startPage();
  const text = JSON.stringify([
    { draftKey: 'k', object, uid: 'u', digest: 'd', files: [{ id: '1', name: '', fields: 'f' }] },
  ]);
  stored.set('formwork.known-objects.v1', text);
  useSession.setState({ session: undefined });
  loadReceipts();
  useSession.setState({ session: SESSION });
  expect(receiptsFor('k', '1')).toEqual([receipt]);
  stored.clear();
  keepReceipts([{ objectKey: 'k', fileId: '1', object, receipt }]);
  expect(stored.get('formwork.known-objects.v1')).toBe(text);
});

test('on a shared server each user has receipts of their own', () => {
  startPage();
  loadReceipts();
  const signIn = (project) => useSession.setState({ session: { ...SESSION, mode: 'shared', project } });
  signIn('ann');
  keepReceipts([{ objectKey: 'k', fileId: '1', object, receipt }]);
  signIn('bob');
  expect(receiptsFor('k', '1')).toEqual([]);
  signIn('ann');
  expect(receiptsFor('k', '1')).toEqual([receipt]);
});

test("a receipt's fields hold for its file, opened again or not, and for no other", () => {
  startPage();
  const [first, other] = addFiles([
    { name: 'a.yaml', text: '' },
    { name: 'b.yaml', text: '' },
  ]);
  keepReceipts([{ objectKey: 'k', fileId: first.id, object, receipt }]);
  closeFiles([first.id]);
  const [again] = addFiles([{ name: 'a.yaml', text: '' }]);
  expect([again, other].map(({ id }) => receiptsFor('k', id)[0].fields)).toEqual(['f', undefined]);
});
