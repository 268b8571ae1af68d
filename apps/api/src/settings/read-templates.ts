import { resolve } from 'node:path';
import { listFiles } from '../files/list-files.ts';
import { openPaths, stepsFrom } from '../files/opened-paths.ts';
import type { LoadedSettings } from './load-settings.ts';

/** The files of the team's folder of templates. A cloned repository's settings cannot name one outside it. */
export async function readTemplates({ settings, folder }: LoadedSettings): Promise<{ name: string; text: string }[]> {
  if (settings.templates === undefined) return [];
  const opened = await openPaths([resolve(folder, settings.templates)]);
  if (!stepsFrom(folder, opened.base)) throw new Error(`The templates in ${settings.templates} are outside ${folder}.`);
  return (await listFiles(opened)).files.map(({ name, text }) => ({ name, text }));
}
