import type { Access } from '../access/access.ts';
import { Session } from '../contract/session.ts';
import type { Routes } from '../http/routes.ts';
import { version } from '../version.ts';

export const sessionRoutes: Routes<{ access: Access; hasFiles: boolean }> = async (app, { access, hasFiles }) => {
  app.get(
    '/session',
    { schema: { summary: 'Describe the server and what the caller may reach', response: { 200: Session } } },
    async (request) => {
      const caller = await access.describe(request);
      return { version, mode: access.mode, hasFiles: hasFiles && caller.authorized, ...caller };
    },
  );
};
