import { type Access, projectOf } from '../access/access.ts';
import { Session } from '../contract/session.ts';
import { openPaths } from '../files/opened-paths.ts';
import type { Routes } from '../http/routes.ts';
import type { SchemaLocations } from '../schemas/schema-locations.ts';
import { version } from '../version.ts';

interface SessionOptions {
  readonly access: Access;
  readonly paths: readonly string[];
  readonly locations: SchemaLocations;
  readonly kubernetesVersion: string | undefined;
}

export const sessionRoutes: Routes<SessionOptions> = async (app, options) => {
  const { access, kubernetesVersion } = options;
  const { files, folders } = await openPaths(options.paths);
  const paths = [...files, ...folders].sort();
  app.get(
    '/session',
    { schema: { summary: 'Describe the server and what the caller may reach', response: { 200: Session } } },
    async (request) => {
      const caller = await access.describe(request);
      const opened = caller.authorized && { hasFiles: paths.length > 0, paths, project: projectOf(paths) };
      const schemaLocations = caller.authorized || access.mode === 'shared' ? options.locations.describe() : undefined;
      // A shared server opens no paths, and names a project for each user.
      return { version, mode: access.mode, hasFiles: false, schemaLocations, kubernetesVersion, ...opened, ...caller };
    },
  );
};
