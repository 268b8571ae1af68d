import type { Relations } from '@formwork/schemas';

/** The relations of every pack, kept apart from `packs` so that the page can load them late. */
export const relations: readonly Relations[] = Object.values(
  import.meta.glob<readonly Relations[]>('./*/relations/index.ts', { eager: true, import: 'default' }),
).flat();
