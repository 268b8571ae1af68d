import * as schemas from '@formwork/schemas';
import { ApiError } from '../api-error.ts';
import { KindDefinition, KindList, KindQuery } from '../contract/kinds.ts';
import type { Routes } from '../http/routes.ts';
import { sendDefinition } from '../http/send-json.ts';

export const kindRoutes: Routes<{ definitions: readonly schemas.KindDefinition[] }> = async (app, { definitions }) => {
  const catalog = schemas.createCatalog(definitions);

  app.get(
    '/kinds',
    { schema: { summary: 'List the kinds given with --crds', response: { 200: KindList } } },
    async () => ({
      kinds: catalog.all().map(schemas.summarize),
    }),
  );

  app.get(
    '/definition',
    {
      schema: {
        summary: 'Get the schema of a kind given with --crds',
        querystring: KindQuery,
        response: { 200: KindDefinition },
      },
    },
    async ({ query: { apiVersion, kind } }, reply) => {
      const definition = catalog.get(schemas.kindKeyOf(apiVersion, kind));
      if (!definition) throw new ApiError('unknown-kind', `No CRD given with --crds defines ${kind} in ${apiVersion}.`);
      return sendDefinition(reply, definition);
    },
  );
};
