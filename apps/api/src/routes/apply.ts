import { randomUUID } from 'node:crypto';
import type { Pack } from '@formwork/schemas';
import { ApiError } from '../api-error.ts';
import { openObject } from '../apply/open-object.ts';
import { runBundle } from '../apply/run-bundle.ts';
import { streamLines } from '../apply/stream-lines.ts';
import { watchObjects } from '../apply/watch/watch-objects.ts';
import {
  type ApplyEvent,
  ApplyRequest,
  type ObjectReport,
  OpenRequest,
  OpenResponse,
  type WatchEvent,
  WatchRequest,
} from '../contract/apply.ts';
import { logWrite } from '../http/log-write.ts';
import type { Routes } from '../http/routes.ts';
import { servedKind } from './cluster-kinds.ts';

const description = 'Answers with one JSON value a line (`application/x-ndjson`); docs/applying.md lists them.';
const RUNS = [
  {
    route: '/cluster/preview',
    preview: true,
    summary: 'Dry-run documents and compare the results with the live objects',
  },
  { route: '/cluster/apply', preview: false, summary: 'Dry-run documents, then apply them' },
];

export const applyRoutes: Routes<{ packs: readonly Pack[] }> = async (app, { packs }) => {
  for (const { route, preview, summary } of RUNS) {
    app.post(route, { schema: { summary, description, body: ApplyRequest } }, async (request, reply) => {
      const { context, namespace, documents, attempt = randomUUID(), reveal = false } = request.body;
      if (new Set(documents.map(({ id }) => id)).size < documents.length) {
        throw new ApiError('bad-request', 'Give each document an id of its own.');
      }
      const connection = await app.clusters.connect(request, context);
      // Asked now, the audit line can name the user even of a write that the cluster never answers.
      if (!preview) void connection.user();
      const audit = async ({ object, action = 'change', state }: ObjectReport): Promise<void> =>
        object && logWrite(request, connection, { ...object, action, outcome: state });
      return streamLines<ApplyEvent>(reply, (emit, signal) =>
        runBundle(documents, { connection, namespace, attempt, preview, reveal, packs, audit, emit, signal }),
      );
    });
  }

  app.post(
    '/cluster/open',
    {
      schema: {
        summary: 'Read a live object for editing, Secret values included',
        body: OpenRequest,
        response: { 200: OpenResponse },
      },
    },
    async (request) => {
      const { apiVersion, kind } = request.body.object;
      const connection = await app.clusters.connect(request, request.body.context);
      return openObject(connection, await servedKind(connection, apiVersion, kind), request.body, packs);
    },
  );

  app.post(
    '/cluster/watch',
    { schema: { summary: "Stream objects' conditions and Events", description, body: WatchRequest } },
    async (request, reply) => {
      const connection = await app.clusters.connect(request, request.body.context);
      return streamLines<WatchEvent>(reply, (emit, signal) =>
        watchObjects(connection, request.body.objects, { packs, emit, signal }),
      );
    },
  );
};
