import { expect, test } from 'vitest';
import { LAST_APPLIED, serverFieldRemovals } from '../src/model/server-fields.ts';

const removed = (object) => serverFieldRemovals(object).map(({ path }) => path.at(-1));

test('a cleaned dump keeps nothing that the server set, even of an object that is being deleted', () => {
  const metadata = { name: 'a', uid: 'u', deletionTimestamp: '2024-01-01T00:00:00Z', deletionGracePeriodSeconds: 0 };
  expect(removed({ metadata, status: {} })).toEqual([
    'uid',
    'deletionTimestamp',
    'deletionGracePeriodSeconds',
    'status',
  ]);
  expect(removed({ metadata: { uid: 'u', annotations: { [LAST_APPLIED]: '{}' } } })).toEqual(['uid', 'annotations']);
  expect(removed({ metadata: { uid: 'u', annotations: { [LAST_APPLIED]: '{}', a: 'b' } } })).toEqual([
    'uid',
    LAST_APPLIED,
  ]);
});

test('what `kubectl create --dry-run` prints is no dump', () => {
  expect(removed({ metadata: { name: 'a', creationTimestamp: null }, status: {} })).toEqual([]);
});
