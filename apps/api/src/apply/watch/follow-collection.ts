import { setTimeout as sleep } from 'node:timers/promises';
import { isMap, listAt, mapAt, stringAt, type ValueMap, valueAt } from '@formwork/document';
import { ApiError } from '../../api-error.ts';
import type { Connection } from '../../cluster/connection.ts';
import { parseObject } from '../remote-object.ts';

export interface Collection {
  readonly path: readonly string[];
  readonly fieldSelector: string | undefined;
}

export interface Follower {
  seen(object: ValueMap): void;
  deleted?(object: ValueMap): void;
  /** A list has ended. An object that it did not name does not exist. */
  listed?(names: ReadonlySet<string>): void;
  /** With a problem the view is stale, until the next call without one. */
  health(problem: string | undefined): void;
}

const FIRST_DELAY_MS = 500;
const LONGEST_DELAY_MS = 30_000;
/** A watch that lasted this long was healthy, so the next failure starts the back-off anew. */
const HEALTHY_MS = 30_000;
const WATCH_SECONDS = 300;
const PAGE_SIZE = '500';

/** Lists, then watches from the list's version, one request at a time, until `signal` aborts. */
export async function followCollection(
  connection: Connection,
  locate: () => Promise<Collection>,
  follower: Follower,
  signal: AbortSignal,
): Promise<void> {
  let version: string | undefined;
  let delay = FIRST_DELAY_MS;
  while (!signal.aborted) {
    const started = Date.now();
    try {
      const collection = await locate();
      if (version === undefined) {
        version = await list(connection, collection, follower, signal);
        follower.health(undefined);
      }
      version = await watch(connection, collection, version, follower, signal);
      if (Date.now() - started < HEALTHY_MS) throw new ApiError('cluster-error', 'The cluster closed the watch.');
    } catch (error) {
      if (signal.aborted) return;
      if (!(error instanceof ApiError)) throw error;
      version = undefined;
      follower.health(error.message);
    }
    if (Date.now() - started >= HEALTHY_MS) delay = FIRST_DELAY_MS;
    // The jitter keeps many pages from coming back at the same moment.
    await sleep(delay * (0.75 + Math.random() / 2), undefined, { signal }).catch(() => {});
    delay = Math.min(delay * 2, LONGEST_DELAY_MS);
  }
}

async function list(
  connection: Connection,
  { path, fieldSelector }: Collection,
  follower: Follower,
  signal: AbortSignal,
): Promise<string> {
  const names = new Set<string>();
  let next: string | undefined;
  for (;;) {
    const page = await connection.readJson({
      path,
      query: { fieldSelector, limit: PAGE_SIZE, continue: next },
      signal,
    });
    for (const item of listAt(page, ['items']).filter(isMap)) {
      names.add(stringAt(item, ['metadata', 'name']) ?? '');
      follower.seen(item);
    }
    next = stringAt(page, ['metadata', 'continue']) || undefined;
    if (next) continue;
    follower.listed?.(names);
    return stringAt(page, ['metadata', 'resourceVersion']) ?? '';
  }
}

/** Gives the version to resume from when the cluster ends the watch in good order. */
async function watch(
  connection: Connection,
  { path, fieldSelector }: Collection,
  from: string,
  follower: Follower,
  signal: AbortSignal,
): Promise<string> {
  let version = from;
  const query = {
    fieldSelector,
    watch: '1',
    allowWatchBookmarks: 'true',
    resourceVersion: from,
    timeoutSeconds: String(WATCH_SECONDS),
  };
  // A connection that died without a word would otherwise look like a quiet watch for ever.
  const overdue = AbortSignal.timeout((WATCH_SECONDS + 30) * 1000);
  for await (const line of connection.watch({ path, query, signal: AbortSignal.any([signal, overdue]) })) {
    const change = parseObject(line);
    const object = mapAt(change, ['object']);
    if (change.type === 'ERROR') {
      const expired = valueAt(object, ['code']) === 410;
      throw new ApiError(
        'cluster-error',
        expired ? 'The watch expired.' : 'The cluster ended the watch with an error.',
      );
    }
    version = stringAt(object, ['metadata', 'resourceVersion']) ?? version;
    if (change.type === 'DELETED') follower.deleted?.(object);
    else if (change.type !== 'BOOKMARK') follower.seen(object);
  }
  if (overdue.aborted) throw new ApiError('timeout', 'The watch fell silent.');
  return version;
}
