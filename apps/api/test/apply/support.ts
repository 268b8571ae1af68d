import { execFileSync } from 'node:child_process';
import { dirname, join } from 'node:path';
import { fromJson, toJson } from '@formwork/document';
import type { ApplyDocument, ApplyEvent, ApplyRequest, ObjectReport, Receipt } from '../../src/contract/apply.ts';
import { findBinaries } from '../../src/sandbox/find-binaries.ts';
import type { Sandbox } from '../../src/sandbox/start-sandbox.ts';
import { LAUNCH_TOKEN, type TestApp } from '../support/app.ts';

const text = { type: 'string' };

export function widgetCrd(group = 'demo.example.com', extra = {}) {
  const properties = {
    size: { type: 'integer', minimum: 0 },
    seed: { type: 'integer', format: 'int64' },
    note: text,
    old: text,
    tier: { type: 'string', default: 'basic' },
    opt: { type: 'boolean', nullable: true },
    tags: { type: 'object', additionalProperties: { type: 'string', maxLength: 8 } },
    ports: {
      type: 'array',
      'x-kubernetes-list-type': 'map',
      'x-kubernetes-list-map-keys': ['id'],
      items: { type: 'object', required: ['id'], properties: { id: text, port: { type: 'integer' } } },
    },
    ...extra,
  };
  const status = { type: 'object', 'x-kubernetes-preserve-unknown-fields': true };
  const openAPIV3Schema = { type: 'object', properties: { spec: { type: 'object', properties }, status } };
  return {
    apiVersion: 'apiextensions.k8s.io/v1',
    kind: 'CustomResourceDefinition',
    metadata: { name: `widgets.${group}` },
    spec: {
      group,
      scope: 'Namespaced',
      names: { kind: 'Widget', plural: 'widgets' },
      versions: [
        { name: 'v1', served: true, storage: true, subresources: { status: {} }, schema: { openAPIV3Schema } },
      ],
    },
  };
}

export function widget(name: string, spec: object, metadata = {}) {
  return { apiVersion: 'demo.example.com/v1', kind: 'Widget', metadata: { name, ...metadata }, spec };
}

export function secret(name: string, fields: object) {
  return { apiVersion: 'v1', kind: 'Secret', metadata: { name }, ...fields };
}

/** Another client of the cluster. */
export function kubectlFor(sandbox: Sandbox) {
  const program = join(dirname(findBinaries().apiServer), 'kubectl');
  const flags = ['--kubeconfig', sandbox.kubeconfig, '--cache-dir', join(dirname(sandbox.kubeconfig), 'cache')];
  const run = (args: string[], input?: object) =>
    execFileSync(program, [...flags, ...args], { input: input && toJson(input), encoding: 'utf8', stdio: 'pipe' });
  return {
    run,
    get: (...args: string[]) => fromJson(run(['get', ...args, '-o', 'json', '--show-managed-fields'])),
    has: (...args: string[]) => run(['get', ...args, '--ignore-not-found']) !== '',
    patch: (kind: string, name: string, patch: object, ...more: string[]) =>
      run(['patch', kind, name, '--type=merge', '-p', toJson(patch), ...more]),
  };
}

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

  return {
    receipts,
    apply: run.bind(null, 'apply'),
    preview: run.bind(null, 'preview'),
    /** Answers the questions of one document with a yes, and with the given choices. */
    confirm: (input: { object: object | string }, { confirmation }: ObjectReport, choices = {}) =>
      run('apply', [{ ...input, decision: { confirmation, ...choices } }]),
    async open(apiVersion: string, kind: string, name: string) {
      const { base, receipt } = (
        await server.post('cluster/open', { context, object: { apiVersion, kind, name } })
      ).json();
      receipts.set(receipt.uid, receipt);
      return base;
    },
  };
}
