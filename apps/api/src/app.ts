import type { KindDefinition, Pack } from '@formwork/schemas';
import Fastify, { type FastifyInstance, LogController } from 'fastify';
import type { Access } from './access/access.ts';
import { ApiError } from './api-error.ts';
import { Health } from './contract/session.ts';
import { answerError } from './http/answer-errors.ts';
import { checkOrigin } from './http/check-origin.ts';
import { closeGracefully } from './http/close-gracefully.ts';
import { describeApi, describeAsGuarded } from './http/describe-api.ts';
import { limitRate } from './http/limit-rate.ts';
import { BODY_BYTES } from './http/limits.ts';
import type { Routes } from './http/routes.ts';
import { addSecurityHeaders } from './http/security-headers.ts';
import { servePage } from './http/serve-page.ts';
import { applyRoutes } from './routes/apply.ts';
import { clusterKindRoutes } from './routes/cluster-kinds.ts';
import { clusterObjectRoutes } from './routes/cluster-objects.ts';
import { fileRoutes } from './routes/files.ts';
import { kindRoutes } from './routes/kinds.ts';
import { repositoryRoutes } from './routes/repository.ts';
import { schemaRoutes } from './routes/schemas.ts';
import { sessionRoutes } from './routes/session.ts';
import { validateRoutes } from './routes/validate.ts';
import { type LocationSettings, SchemaLocations } from './schemas/schema-locations.ts';
import type { LoadedSettings } from './settings/load-settings.ts';

export interface AppOptions {
  readonly access: Access;
  readonly packs: readonly Pack[];
  /** The kinds given with `--crds`. */
  readonly definitions: readonly KindDefinition[];
  readonly locationSettings?: LocationSettings;
  /** The files and folders to open. */
  readonly paths: readonly string[];
  /** Their `.formwork.yaml`. */
  readonly config?: LoadedSettings;
  /** Where the build put the page and the validation thread's script. */
  readonly distFolder: string;
  readonly log: { write(line: string): void };
}

const API = '/api/v1';

export async function buildApp(options: AppOptions): Promise<FastifyInstance> {
  const { access } = options;
  const app = Fastify({
    logger: { stream: options.log, base: null, formatters: { level: (level) => ({ level }) } },
    // Fastify's own lines would hold query strings.
    logController: new LogController({ disableRequestLogging: true }),
    bodyLimit: BODY_BYTES,
    requestTimeout: 60_000,
    ajv: { customOptions: { coerceTypes: false, removeAdditional: false } },
    frameworkErrors: answerError,
    return503OnClosing: false,
  });
  closeGracefully(app);
  app.decorate('clusters', access);

  app.setErrorHandler(answerError);
  app.setNotFoundHandler(() => {
    throw new ApiError('not-found', `There is no such route. ${API}/openapi.json lists them.`);
  });
  // Another site's page can send plain text without asking first, but not JSON.
  app.removeContentTypeParser('text/plain');
  await addSecurityHeaders(app);
  app.addHook('onRequest', async (request, reply) => {
    reply.header('cache-control', 'no-store');
    checkOrigin(request, access.mode);
  });

  await describeApi(app, access.mode);
  app.get(
    `${API}/health`,
    { schema: { summary: 'Say that the server is up', response: { 200: Health } } },
    async () => ({ status: 'ok' }),
  );
  await app.register(api, { ...options, prefix: API });
  await app.register(servePage, { folder: `${options.distFolder}/web` });
  return app;
}

const api: Routes<AppOptions> = async (
  app,
  { access, packs, definitions, locationSettings, paths, config, distFolder },
) => {
  const shared = access.mode === 'shared';
  const settings = { ...locationSettings, paths, shared };
  const locations = new SchemaLocations(settings);
  if (shared) {
    await limitRate(app);
    app.addHook('onResponse', async ({ log, method, routeOptions }, { statusCode, elapsedTime }) => {
      log.info({ method, route: routeOptions.url, status: statusCode, ms: Math.round(elapsedTime) }, 'request');
    });
  }
  app.get('/openapi.json', { schema: { hide: true } }, async () => app.swagger());
  await app.register(sessionRoutes, { access, paths, locations, kubernetesVersion: settings.kubernetesVersion });
  await app.register(kindRoutes, { definitions });
  await app.register(validateRoutes, { setup: { definitions, settings }, script: `${distFolder}/validate-worker.js` });
  // A shared server reads only what it was started with, so designing there needs no sign-in.
  if (shared) await app.register(schemaRoutes, { locations, shared });

  await app.register(async (guarded) => {
    guarded.addHook('onRoute', describeAsGuarded);
    guarded.addHook('onRequest', (request) => access.admit(request));
    if (!shared) {
      await guarded.register(fileRoutes, { paths, exclusions: config?.exclusions });
      await guarded.register(repositoryRoutes, { paths, packs, config });
      await guarded.register(schemaRoutes, { locations, shared });
    }
    await guarded.register(clusterKindRoutes);
    await guarded.register(clusterObjectRoutes);
    await guarded.register(applyRoutes, { packs });
  });
};
