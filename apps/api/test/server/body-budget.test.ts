import { Readable } from 'node:stream';
import { expect, test, vi } from 'vitest';
import { createBodyBudget } from '../../src/validation-pool/body-budget.ts';

test('bodies that wait hold back others until they are done', async () => {
  const withBody = createBodyBudget();
  const mebibyte = Buffer.alloc(1024 * 1024);
  const body = () => Readable.from(Array(50).fill(mebibyte));
  const releases: (() => void)[] = [];
  const waiting = [body(), body()].map((stream) =>
    withBody(stream, () => new Promise<void>((done) => releases.push(done))),
  );
  await vi.waitUntil(() => releases.length === 2, 10_000);
  await expect(withBody(body(), async () => 'read')).rejects.toMatchObject({ code: 'busy' });
  for (const release of releases) release();
  await Promise.all(waiting);
  expect(await withBody(body(), async () => 'read')).toBe('read');
});
