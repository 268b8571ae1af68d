import { stringAt, type ValueMap } from '@formwork/document';
import { groupBy, type Pack } from '@formwork/schemas';
import { ApiError } from '../../api-error.ts';
import type { Connection } from '../../cluster/connection.ts';
import { resourcePath } from '../../cluster/resource-path.ts';
import type { WatchEvent, WatchRequest } from '../../contract/apply.ts';
import { uidOf } from '../plan/receipt.ts';
import { type Scrub, scrubberFor } from '../report/hide-secrets.ts';
import { type Collection, type Follower, followCollection } from './follow-collection.ts';
import { conditionsOf, pendingFinalizers, summarizeEvent } from './summarize-live.ts';

type Watched = WatchRequest['objects'][number];

interface WatchOptions {
  readonly packs: readonly Pack[];
  readonly signal: AbortSignal;
  emit(event: WatchEvent): void;
}

/** Up to this many of a kind in a namespace are each watched by name. More share one watch of the collection. */
const MOST_WATCHED_BY_NAME = 4;
const EVENTS = { apiVersion: 'v1', plural: 'events', namespaced: true };

/** Streams the objects' conditions and Events, and nothing else of them, until `signal` aborts. */
export async function watchObjects(
  connection: Connection,
  objects: readonly Watched[],
  options: WatchOptions,
): Promise<void> {
  const byKind = groupBy(objects, ({ object }) => [JSON.stringify([object.apiVersion, object.kind, object.namespace])]);
  const watches = [...byKind.values()].flatMap((group) => {
    const byName = groupBy(group, ({ object }) => [object.name]);
    return byName.size > MOST_WATCHED_BY_NAME ? [byName] : [...byName].map((entry) => new Map([entry]));
  });
  await Promise.all(watches.map((byName) => watchGroup(connection, byName, options)));
}

async function watchGroup(
  connection: Connection,
  byName: ReadonlyMap<string, readonly Watched[]>,
  { packs, emit, signal }: WatchOptions,
): Promise<void> {
  const members = [...byName.values()].flat();
  if (!members[0]) return;
  const { apiVersion, kind, namespace, name } = members[0].object;
  const selecting = (field: string): string[] => (byName.size === 1 ? [`${field}=${escapeSelector(name)}`] : []);
  const scrubbers = new Map<string, Scrub>();
  const tell = (objectName: string, event: (id: string) => WatchEvent): void => {
    for (const { id } of byName.get(objectName) ?? []) emit(event(id));
  };
  const missing = (objectName: string): void => tell(objectName, (id) => ({ type: 'status', id, conditions: [] }));
  const health = (feed: 'status' | 'events', problem: string | undefined): void => {
    for (const { id } of members) emit({ type: 'feed', id, feed, problem });
  };

  let followingEvents: Promise<void> | undefined;
  const objects: Follower = {
    seen(item) {
      if (!byName.has(nameOf(item))) return;
      // The items of a built-in kind's list do not name their kind.
      const scrub = scrubberFor([{ ...item, apiVersion, kind }], packs);
      scrubbers.set(nameOf(item), scrub);
      const status = {
        uid: uidOf(item),
        phase: stringAt(item, ['status', 'phase']),
        conditions: conditionsOf(item, scrub),
        deleting: pendingFinalizers(item),
      };
      tell(nameOf(item), (id) => ({ type: 'status', id, ...status }));
    },
    deleted: (item) => missing(nameOf(item)),
    listed(names) {
      for (const wanted of byName.keys()) if (!names.has(wanted)) missing(wanted);
      // Only now are the Secret values known that an Event could quote.
      followingEvents ??= followCollection(connection, locateEvents, events, signal).catch(() =>
        health('events', 'Events could not be read.'),
      );
    },
    health: (problem) => health('status', problem),
  };
  const events: Follower = {
    seen(event) {
      const about = stringAt(event, ['involvedObject', 'name']) ?? '';
      const scrub = scrubbers.get(about);
      if (scrub) tell(about, (id) => ({ type: 'event', id, event: summarizeEvent(event, scrub) }));
    },
    health: (problem) => health('events', problem),
  };

  async function locateObjects(): Promise<Collection> {
    const served = await connection.resolve(apiVersion, kind);
    if (!served) throw new ApiError('unknown-kind', `The cluster does not serve ${kind} in ${apiVersion}.`);
    return {
      path: resourcePath(served, namespace ?? connection.namespace),
      fieldSelector: selecting('metadata.name')[0],
    };
  }

  /** The Events of a cluster-scoped object are kept in `default`. */
  async function locateEvents(): Promise<Collection> {
    const fieldSelector = [`involvedObject.kind=${escapeSelector(kind)}`, ...selecting('involvedObject.name')].join(
      ',',
    );
    return { path: resourcePath(EVENTS, namespace ?? 'default'), fieldSelector };
  }

  await followCollection(connection, locateObjects, objects, signal);
  await followingEvents;
}

function nameOf(object: ValueMap): string {
  return stringAt(object, ['metadata', 'name']) ?? '';
}

function escapeSelector(value: string): string {
  return value.replace(/[\\,=]/g, '\\$&');
}
