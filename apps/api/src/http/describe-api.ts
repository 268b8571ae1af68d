import swagger from '@fastify/swagger';
import type { FastifyInstance, RouteOptions } from 'fastify';
import { ErrorBody } from '../contract/error.ts';
import type { Session } from '../contract/session.ts';
import { version } from '../version.ts';

/** Generates the OpenAPI description from the schemas of the routes that are added after it. */
export async function describeApi(app: FastifyInstance, mode: Session['mode']): Promise<void> {
  await app.register(swagger, {
    openapi: {
      openapi: '3.1.0',
      info: { title: 'Formwork', version },
      components: {
        securitySchemes: {
          token:
            mode === 'shared'
              ? { type: 'http', scheme: 'bearer' }
              : { type: 'apiKey', in: 'header', name: 'X-Formwork-Token' },
        },
      },
    },
    transform: ({ schema, url }) => ({
      url,
      schema: { ...schema, response: { ...Object(schema?.response), default: ErrorBody } },
    }),
  });
}

export function describeAsGuarded(route: RouteOptions): void {
  route.schema = { ...route.schema, security: [{ token: [] }] };
}
