import { FileList, SavedFile, SaveRequest, Uncommitted } from '../contract/files.ts';
import { listFiles } from '../files/list-files.ts';
import { openPaths } from '../files/opened-paths.ts';
import type { Exclusions } from '../files/pass-over.ts';
import { saveFile } from '../files/save-file.ts';
import { listUncommitted } from '../git/list-uncommitted.ts';
import type { Routes } from '../http/routes.ts';

export const fileRoutes: Routes<{ paths: readonly string[]; exclusions?: Exclusions }> = async (
  app,
  { paths, exclusions },
) => {
  const opened = await openPaths(paths);
  // One save at a time, so that two tabs cannot both pass the check of one version.
  let lastSave: Promise<unknown> = Promise.resolve();

  app.get(
    '/files',
    { schema: { summary: 'Read the files that the server was started with', response: { 200: FileList } } },
    () => listFiles(opened, exclusions),
  );

  app.get(
    '/uncommitted',
    { schema: { summary: "List the opened files that differ from git's HEAD", response: { 200: Uncommitted } } },
    () => listUncommitted(opened, exclusions),
  );

  app.put(
    '/files',
    { schema: { summary: 'Save a file', body: SaveRequest, response: { 200: SavedFile } } },
    ({ body }) => {
      const save = lastSave.then(() => saveFile(opened, body));
      lastSave = save.catch(() => {});
      return save;
    },
  );
};
