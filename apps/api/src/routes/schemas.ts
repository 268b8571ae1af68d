import { toJson, type Value } from '@formwork/document';
import { kindId, kindKeyOf } from '@formwork/schemas';
import { KindList } from '../contract/kinds.ts';
import { FoundSchemas, LocationRequest, SchemaRequest } from '../contract/schemas.ts';
import type { Routes } from '../http/routes.ts';
import { sendJsonText } from '../http/send-json.ts';
import type { SchemaLocations } from '../schemas/schema-locations.ts';

export const schemaRoutes: Routes<{ locations: SchemaLocations; shared: boolean }> = async (
  app,
  { locations, shared },
) => {
  app.post(
    '/schemas/kinds',
    {
      schema: { summary: 'List the kinds of the schema locations', body: LocationRequest, response: { 200: KindList } },
    },
    async ({ body: { source, hosts } }) => ({ kinds: [...(await locations.source(source, { hosts }).list()).kinds] }),
  );

  app.post(
    '/schemas/find',
    {
      schema: {
        summary: 'Look for a kind in the schema locations',
        body: SchemaRequest,
        response: { 200: FoundSchemas },
      },
    },
    async ({ body: { source, hosts, apiVersion, kind, comments = [] } }, reply) => {
      const key = kindKeyOf(apiVersion, kind);
      const additions = shared ? {} : { hosts, comments: new Map([[kindId(key), comments]]) };
      const definitions = await locations.source(source, additions).load([key]);
      return sendJsonText(reply, toJson({ definitions } as unknown as Value));
    },
  );
};
