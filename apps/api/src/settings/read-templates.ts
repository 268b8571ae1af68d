import { resolve } from 'node:path';
import { ApiError, messageOf } from '../api-error.ts';
import { listFiles } from '../files/list-files.ts';
import { openPaths, stepsFrom } from '../files/opened-paths.ts';
import type { LoadedSettings } from './load-settings.ts';

/** The files of the team's folder of templates. A cloned repository's settings cannot name one outside it. */
export async function readTemplates({ settings, folder }: LoadedSettings): Promise<{ name: string; text: string }[]> {
  if (settings.templates === undefined) return [];
  const opened = await openPaths([resolve(folder, settings.templates)]).catch((error: unknown) => {
    throw new ApiError('not-found', messageOf(error));
  });
  if (!stepsFrom(folder, opened.base))
    throw new ApiError('outside-paths', `The templates in ${settings.templates} are outside ${folder}.`);
  return (await listFiles(opened)).files.map(({ name, text }) => ({ name, text }));
}
