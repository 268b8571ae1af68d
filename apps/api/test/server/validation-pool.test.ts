import { join } from 'node:path';
import { PassThrough, Readable } from 'node:stream';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { createBodyBudget } from '../../src/validation-pool/body-budget.ts';
import { createLane, type LaneLimits } from '../../src/validation-pool/create-lane.ts';
import { createPool } from '../../src/validation-pool/create-pool.ts';
import { folderWith } from '../support/folder.ts';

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
  expect(await withBody(Readable.from([Buffer.from('{}')]), async () => 'read')).toBe('read');
  for (const release of releases) release();
  await Promise.all(waiting);
  expect(await withBody(body(), async () => 'read')).toBe('read');
});

test('uploads that pause give way to bodies of any size', async () => {
  const withBody = createBodyBudget();
  const bytes = Buffer.alloc(64 * 1024 * 1024);
  const paused = [new PassThrough(), new PassThrough()];
  const outcomes = paused.map((stream) => withBody(stream, async () => 'read').catch((error) => error.code));
  await Promise.all(paused.map((stream) => new Promise((done) => stream.write(bytes, done))));
  for (const length of [100, 1024 * 1024]) {
    expect(await withBody(Readable.from([bytes.subarray(0, length)]), async (body) => body.length)).toBe(length);
  }
  for (const stream of paused) stream.end();
  expect(await Promise.all(outcomes)).toEqual(['busy', 'read']);
});

describe('a small body that never finishes', () => {
  const worker = `import { parentPort } from 'node:worker_threads';
    parentPort.on('message', (body) => {
      while (body.length === 0);
      parentPort.postMessage('done');
    });`;
  const script = join(folderWith({ 'worker.mjs': worker }), 'worker.mjs');

  test.each([
    ['its caller has left', 3600, true],
    ['its caller still waits', 1.5, false],
  ])('holds up no other when %s', async (_, quickSeconds, leaves) => {
    const pool = createPool(script, { definitions: [], settings: {} }, quickSeconds);
    onTestFinished(async () => void (await pool.close()));
    const caller = new AbortController();
    const endless = pool.validate(Buffer.alloc(0), caller.signal).catch(() => 'stopped');
    const next = pool.validate(Buffer.alloc(1), new AbortController().signal);
    if (leaves) setImmediate(() => caller.abort());
    expect(await next).toBe('done');
    caller.abort();
    expect(await endless).toBe('stopped');
  });
});

describe('a lane', () => {
  const worker = `import { parentPort } from 'node:worker_threads';
    parentPort.on('message', async (task) => {
      if (task === 'throw') throw new Error('a bug');
      for (const held = []; task === 'grow'; ) held.push(Array(1000).fill(0));
      while (task === 'spin');
      parentPort.postMessage(task);
    });`;
  const script = join(folderWith({ 'worker.mjs': worker }), 'worker.mjs');

  function laneWith(limits: Partial<LaneLimits>) {
    const lane = createLane(script, undefined, { waiting: 10, heapMiB: 32, seconds: 50, ...limits });
    onTestFinished(async () => void (await lane.close()));
    return lane;
  }
  const outcomes = (answers: Promise<unknown>[]) =>
    Promise.all(answers.map((answer) => answer.catch((error) => error.code ?? error.message)));

  test('answers the next in line after a task that crashes, fills the heap or is abandoned', async () => {
    const { run } = laneWith({});
    const answers = [run('spin', AbortSignal.timeout(300)), run('a'), run('throw'), run('b'), run('grow'), run('c')];
    expect(await outcomes(answers)).toEqual(['too-large', 'a', 'a bug', 'b', 'too-large', 'c']);
  });

  test('stops a task that runs too long', async () => {
    await expect(laneWith({ seconds: 0.2 }).run('spin')).rejects.toThrow('more than 0.2 s');
  });

  test('refuses more than it may queue, until there is room', async () => {
    const { run } = laneWith({ waiting: 2 });
    expect(await outcomes([run('a'), run('b'), run('c')])).toEqual(['a', 'b', 'busy']);
    expect(await run('d')).toBe('d');
  });
});
