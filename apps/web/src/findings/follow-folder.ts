import type { Builder } from '@formwork/repository/builds';
import { proxy } from 'comlink';
import { request } from '../api/request.ts';
import { getEngine } from './engine.ts';

/** Gives the worker the opened folder's settings and the way to its builds. */
export async function followFolder(checkAgain: () => void): Promise<void> {
  const { base, settings } = await request('GET repository');
  const builder: Builder = (recipe, unsaved) => request('POST builds', { body: { recipe, unsaved } });
  await getEngine().openFolder(base, settings, proxy(builder), proxy(checkAgain));
  // A build also reads files that the page does not follow, such as a chart's helpers.
  addEventListener('focus', () => getEngine().expireBuilds().then(checkAgain));
}
