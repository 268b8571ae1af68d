import { builtInSource } from '@formwork/schemas';
import { afterPaint } from '../ui/after-paint.ts';
import { loadFormGuide } from './form-guides.ts';
import { type PageSource, refreshListing } from './keep-catalog.ts';
import { getPacks } from './packs.ts';

/** Help text is four times the size of the schemas, so the first form paints without it, and gains it just after. */
export function builtInPageSource(): PageSource {
  const bare = builtInSource(getPacks(), { helpText: false });
  let source = bare;
  const addHelp = (): void => {
    if (source !== bare) return;
    source = builtInSource(getPacks(), { helpText: true });
    refreshListing('built-in');
  };
  return {
    name: 'built-in',
    // Entries that are new make the catalog load their kinds again.
    list: async () => ({ kinds: (await source.list()).kinds.map((kind) => ({ ...kind })) }),
    async load(keys) {
      const [definitions] = await Promise.all([source.load(keys), ...keys.map(loadFormGuide)]);
      afterPaint().then(afterPaint).then(addHelp);
      return definitions;
    },
  };
}
