import type { WatchEvent, WatchRequest } from '@formwork/api/contract/apply';
import { ApiError, requestStream } from '../../api/request.ts';
import { useSession } from '../../api/session.ts';
import { useWorkspace } from '../../workspace/store.ts';
import { fileReceipt, objectKeyOf, useReceipts } from '../receipts.ts';
import { type LiveFacts, type LiveStatus, useLiveStatus } from './store.ts';
import { summarizeStatus } from './summarize-status.ts';

const MOST_WATCHED = 500;
const MOST_EVENTS = 20;
const SETTLE_MS = 300;
const FIRST_DELAY_MS = 1000;
const LONGEST_DELAY_MS = 30_000;

/** Keeps one stream open for all watched objects. A hidden tab gives it up: a browser has only six for each site. */
export function keepWatching(): void {
  let current = '';
  let stream: AbortController | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  const reconsider = (): void => {
    const request = wantedWatch();
    const key = JSON.stringify([request, document.hidden]);
    if (key === current) return;
    current = key;
    stream?.abort();
    stream = new AbortController();
    resetStatuses(request);
    if (request?.objects.length && !document.hidden) follow(request, stream.signal);
  };
  const soon = (): void => {
    clearTimeout(timer);
    timer = setTimeout(reconsider, SETTLE_MS);
  };
  useWorkspace.subscribe(soon);
  useReceipts.subscribe(soon);
  useSession.subscribe(({ session }, before) => {
    // A new session may be another user's.
    if (session !== before.session) current = '';
    reconsider();
  });
  document.addEventListener('visibilitychange', reconsider);
  soon();
}

function wantedWatch(): WatchRequest | undefined {
  const { destination } = useSession.getState();
  if (!destination) return undefined;
  const objects = [...useWorkspace.getState().documents.values()].flatMap((document) => {
    const namespace = document.identity?.namespace ?? destination.namespace;
    const known = useReceipts
      .getState()
      .get(objectKeyOf(destination.context, document))
      ?.find((each) => (each.object.namespace ?? namespace) === namespace && fileReceipt(each, document.fileId));
    return known ? [{ id: document.id, object: known.object }] : [];
  });
  return { context: destination.context, objects: objects.slice(0, MOST_WATCHED) };
}

function resetStatuses(request: WatchRequest | undefined): void {
  const { context = '', objects = [] } = request ?? {};
  const statuses = objects.map(({ id, object }): [string, LiveStatus] => {
    const before = useLiveStatus.getState().get(id);
    const same = before?.context === context && JSON.stringify(before.object) === JSON.stringify(object);
    return [
      id,
      same ? before : summarized({ documentId: id, context, object, conditions: [], events: [], problems: {} }),
    ];
  });
  useLiveStatus.setState(new Map(statuses), true);
}

async function follow(body: WatchRequest, signal: AbortSignal): Promise<void> {
  for (let delay = FIRST_DELAY_MS; !signal.aborted; delay = Math.min(delay * 2, LONGEST_DELAY_MS)) {
    const started = Date.now();
    let problem = 'The connection to the Formwork server broke.';
    try {
      for await (const events of await requestStream('POST cluster/watch', { body, signal }))
        if (!signal.aborted) take(events);
    } catch (error) {
      if (error instanceof ApiError) problem = error.message;
    }
    if (signal.aborted) return;
    take(body.objects.map(({ id }) => ({ type: 'feed', id, feed: 'status', problem })));
    if (Date.now() - started > LONGEST_DELAY_MS) delay = FIRST_DELAY_MS;
    await new Promise((resolve) => setTimeout(resolve, delay));
  }
}

function take(events: readonly WatchEvent[]): void {
  const statuses = new Map(useLiveStatus.getState());
  for (const event of events) {
    if (event.type === 'heartbeat') continue;
    const before = statuses.get(event.id);
    if (before) statuses.set(event.id, summarized({ ...before, ...changeBy(event, before) }));
  }
  useLiveStatus.setState(statuses, true);
}

function changeBy(line: Exclude<WatchEvent, { type: 'heartbeat' }>, before: LiveFacts): Partial<LiveFacts> {
  if (line.type === 'feed') return { problems: { ...before.problems, [line.feed]: line.problem } };
  if (line.type === 'status') {
    const { uid = null, phase, conditions, deleting } = line;
    return {
      uid,
      phase,
      conditions,
      deleting,
      events: uid === before.uid ? before.events : before.events.filter(({ objectUid }) => objectUid === uid),
    };
  }
  const { event } = line;
  // An earlier object of the same name leaves its Events behind.
  if (event.objectUid && before.uid && event.objectUid !== before.uid) return {};
  const events = [event, ...before.events.filter(({ uid }) => uid !== event.uid)];
  return { events: events.sort((a, b) => (b.time ?? '').localeCompare(a.time ?? '')).slice(0, MOST_EVENTS) };
}

function summarized(facts: LiveFacts): LiveStatus {
  return { ...facts, summary: summarizeStatus(facts) };
}
