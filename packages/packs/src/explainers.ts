import type { Explainer } from '@formwork/schemas';

/** The explainers of every pack, kept apart from `packs` so that the page can load them late. */
export const explainers: readonly Explainer[] = Object.values(
  import.meta.glob<readonly Explainer[]>('./*/explainers/index.ts', { eager: true, import: 'default' }),
).flat();
