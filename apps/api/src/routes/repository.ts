import { sep } from 'node:path';
import type { Pack } from '@formwork/schemas';
import { buildTarget } from '../builds/build-target.ts';
import { BuildAnswer, BuildRequest, RepositoryAnswer, TemplateList } from '../contract/repository.ts';
import { openPaths } from '../files/opened-paths.ts';
import type { Routes } from '../http/routes.ts';
import type { LoadedSettings } from '../settings/load-settings.ts';
import { readTemplates } from '../settings/read-templates.ts';

export const repositoryRoutes: Routes<{
  paths: readonly string[];
  packs: readonly Pack[];
  config?: LoadedSettings;
}> = async (app, { paths, packs, config }) => {
  const opened = await openPaths(paths);

  app.get(
    '/repository',
    { schema: { summary: 'Read the settings of the opened folder', response: { 200: RepositoryAnswer } } },
    async () => ({
      base: opened.base.replaceAll(sep, '/'),
      settings: config?.settings ?? {},
    }),
  );

  app.get(
    '/templates',
    { schema: { summary: "Read the team's own templates", response: { 200: TemplateList } } },
    async () => ({ templates: config ? await readTemplates(config) : [] }),
  );

  app.post(
    '/builds',
    {
      schema: {
        summary: 'Build a kustomization or a chart, with unsaved text',
        body: BuildRequest,
        response: { 200: BuildAnswer },
      },
    },
    async ({ body }, reply) => {
      const abandoned = new AbortController();
      reply.raw.once('close', () => abandoned.abort());
      const { output, obstacles } = await buildTarget({ opened, packs }, body.recipe, body.unsaved, {
        signal: abandoned.signal,
      });
      return {
        output,
        obstacles: obstacles.map((obstacle) => ({ ...obstacle, field: obstacle.field && [...obstacle.field] })),
      };
    },
  );
};
