import { toJson } from '@formwork/document';
import type { ApplyDocument, ApplyEvent, ApplyRequest, ObjectReport, Receipt } from '../../src/contract/apply.ts';
import { LAUNCH_TOKEN, type TestApp } from '../support/app.ts';

/** The lines of a streamed route as they come. */
export async function* linesOf<Line>(server: TestApp, route: string, body: object, signal?: AbortSignal) {
  const response = await fetch(`${server.url}/api/v1/cluster/${route}`, {
    method: 'POST',
    headers: { 'content-type': 'application/json', 'x-formwork-token': LAUNCH_TOKEN },
    body: JSON.stringify(body),
    signal,
  });
  if (!response.ok) throw new Error(await response.text());
  let rest = '';
  for await (const chunk of response.body.pipeThrough(new TextDecoderStream())) {
    const lines = (rest + chunk).split('\n');
    rest = lines.pop();
    for (const line of lines) yield JSON.parse(line) as Line;
  }
}

type Input = { kind: string } | string | (Omit<ApplyDocument, 'id' | 'yaml'> & { object: object | string });

/** A user of the routes who keeps receipts, as the page does. */
export function userOf(server: TestApp, context = 'sandbox') {
  const receipts = new Map<string, Receipt>();

  async function run(
    route: string,
    inputs: Input[],
    more: Partial<ApplyRequest> = {},
    onEvent?: (event: ApplyEvent) => unknown,
  ) {
    const documents = inputs.map((input, index) => {
      const { object, ...rest } = typeof input === 'object' && 'object' in input ? input : { object: input };
      return {
        id: String(index),
        yaml: typeof object === 'string' ? object : toJson(object),
        receipts: [...receipts.values()],
        ...rest,
      };
    });
    const events: ApplyEvent[] = [];
    const reports: ObjectReport[] = [];
    for await (const event of linesOf<ApplyEvent>(server, route, {
      context,
      namespace: 'default',
      documents,
      ...more,
    })) {
      events.push(event);
      await onEvent?.(event);
      if (event.type !== 'object') continue;
      reports[Number(event.id)] = event;
      if (event.receipt) receipts.set(event.receipt.uid, event.receipt);
    }
    return { events, reports, report: reports[0], ...events.find((event) => event.type === 'end') };
  }

  async function open(apiVersion: string, kind: string, name: string, refresh?: { base: string; yaml: string }) {
    const opened = (await server.post('cluster/open', { context, object: { apiVersion, kind, name }, refresh })).json();
    if (!opened.refreshed?.clashes.length) receipts.set(opened.receipt.uid, opened.receipt);
    return opened;
  }

  return {
    receipts,
    apply: run.bind(null, 'apply'),
    preview: run.bind(null, 'preview'),
    /** Answers the questions of one document with a yes, and with the given choices. */
    confirm: (input: { object: object | string }, { confirmation }: ObjectReport, choices = {}) =>
      run('apply', [{ ...input, decision: { confirmation, ...choices } }]),
    open: async (apiVersion: string, kind: string, name: string) => (await open(apiVersion, kind, name)).base,
    refresh: open,
  };
}
