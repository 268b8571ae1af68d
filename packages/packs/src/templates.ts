import type { Template } from '@formwork/schemas';

/** The templates of every pack, kept apart from `packs` so that the page can load them late. */
export const templates: readonly Template[] = Object.values(
  import.meta.glob<readonly Template[]>('./*/templates/index.ts', { eager: true, import: 'default' }),
).flat();
