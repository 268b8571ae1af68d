import { afterEach, expect, test, vi } from 'vitest';
import { request } from '../../src/api/request.ts';
import { useCatalog } from '../../src/catalog/definitions.ts';
import { keepCatalogCurrent } from '../../src/catalog/keep-catalog.ts';
import { keepConnectionChecked } from '../../src/cluster/destination/connection.ts';
import { startPage } from './support.ts';

afterEach(() => vi.useRealTimers());

test('the page notices a cluster going and coming back, but starts no login after one has failed', async () => {
  let code: string | undefined;
  const { calls } = startPage(() =>
    code ? Response.json({ error: { code, message: code } }, { status: 502 }) : { kinds: [] },
  );
  vi.stubGlobal('document', { hidden: false });
  vi.useFakeTimers({ toFake: ['setTimeout'] });
  keepCatalogCurrent([
    { name: 'cluster', list: () => request('GET cluster/kinds', { query: {} }), load: async () => [] },
  ]);
  keepConnectionChecked();
  const failureAfter = async (next) => {
    code = next;
    await vi.advanceTimersByTimeAsync(20_000);
    return useCatalog.getState().listings.cluster.failure;
  };
  expect(await failureAfter(undefined)).toBeUndefined();
  expect(calls.filter(({ route }) => route === 'cluster/kinds')).toHaveLength(1);
  expect(await failureAfter('unreachable')).toBe('unreachable');
  expect(await failureAfter(undefined)).toBeUndefined();
  expect(await failureAfter('credentials-failed')).toBe('credentials-failed');
  calls.length = 0;
  await failureAfter('credentials-failed');
  expect(calls).toEqual([]);
});
