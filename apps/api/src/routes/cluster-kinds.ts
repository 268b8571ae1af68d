import { type KindSummary, kindKeyOf } from '@formwork/schemas';
import { ApiError } from '../api-error.ts';
import type { Connection } from '../cluster/connection.ts';
import { discoverAll } from '../cluster/discovery.ts';
import { readDefinitions } from '../cluster/read-definitions.ts';
import { readKubernetesVersion } from '../cluster/read-version.ts';
import type { ServedKind } from '../cluster/resource-path.ts';
import { ClusterKindQuery, ClusterKinds, ContextQuery } from '../contract/cluster.ts';
import { KindDefinition } from '../contract/kinds.ts';
import { Health } from '../contract/session.ts';
import type { Routes } from '../http/routes.ts';
import { sendDefinition } from '../http/send-json.ts';

export const clusterKindRoutes: Routes = async (app) => {
  app.get(
    '/cluster/ping',
    { schema: { summary: 'Say that the cluster answers', querystring: ContextQuery, response: { 200: Health } } },
    async (request) => {
      const cluster = await app.clusters.connect(request, request.query.context);
      await cluster.readJson({ path: ['api'] });
      return { status: 'ok' as const };
    },
  );

  app.get(
    '/cluster/kinds',
    {
      schema: {
        summary: 'List the kinds that the cluster serves',
        querystring: ContextQuery,
        response: { 200: ClusterKinds },
      },
    },
    async (request) => {
      const cluster = await app.clusters.connect(request, request.query.context);
      const [{ kinds, failures }, kubernetesVersion] = await Promise.all([
        discoverAll(cluster),
        // The kinds are of use without it.
        readKubernetesVersion(cluster).catch(() => undefined),
      ]);
      // Metrics cannot be created, and reviews are never stored.
      const designable = kinds.filter(({ verbs }) => verbs.includes('create') && verbs.includes('get'));
      const summaries = designable.map(
        ({ apiVersion, kind, plural, namespaced, shortNames = [] }): KindSummary => ({
          ...kindKeyOf(apiVersion, kind),
          plural,
          namespaced,
          ...(shortNames.length > 0 && { shortNames }),
          source: 'cluster',
          origin: cluster.context,
        }),
      );
      return { kinds: summaries, failures, kubernetesVersion };
    },
  );

  app.get(
    '/cluster/definition',
    {
      schema: {
        summary: "Get the cluster's schema of a kind",
        querystring: ClusterKindQuery,
        response: { 200: KindDefinition },
      },
    },
    async (request, reply) => {
      const { context, apiVersion, kind } = request.query;
      const cluster = await app.clusters.connect(request, context);
      const [definition] = await readDefinitions(cluster, apiVersion, [await servedKind(cluster, apiVersion, kind)]);
      if (!definition)
        throw new ApiError('unknown-kind', `The cluster publishes no schema for ${kind} in ${apiVersion}.`);
      return sendDefinition(reply, definition);
    },
  );
};

export async function servedKind(cluster: Connection, apiVersion: string, kind: string): Promise<ServedKind> {
  const served = await cluster.resolve(apiVersion, kind);
  if (!served) throw new ApiError('unknown-kind', `The cluster does not serve ${kind} in ${apiVersion}.`);
  return served;
}
