import type { Builder } from '@formwork/repository/builds';
import { proxy } from 'comlink';
import { request } from '../api/request.ts';
import { getEngine } from './engine.ts';

/** The check and Apply both look for what a template left to fill in. The gallery tells of a folder that is not read. */
async function learnTeamTemplates(): Promise<void> {
  const { templates } = await request('GET templates').catch(() => ({ templates: [] }));
  const texts = templates.map(({ text }) => text);
  if (texts.length === 0) return;
  (await import('../workspace/placeholders.ts')).addTemplateMarks(texts);
  await getEngine().addTemplateMarks(texts);
}

/** Gives the worker the opened folder's settings and the way to its builds. */
export async function followFolder(checkAgain: () => void): Promise<void> {
  const { base, settings } = await request('GET repository');
  await learnTeamTemplates();
  const builder: Builder = (recipe, unsaved) => request('POST builds', { body: { recipe, unsaved } });
  await getEngine().openFolder(base, settings, proxy(builder), proxy(checkAgain));
  // A build also reads files that the page does not follow, such as a chart's helpers.
  addEventListener('focus', () => getEngine().expireBuilds().then(checkAgain));
}
