import type { Rule } from '@formwork/schemas';

/** The rules of every pack, kept apart from `packs` so that the page can load them late. */
export const rules: readonly Rule[] = Object.values(
  import.meta.glob<readonly Rule[]>('./*/rules/index.ts', { eager: true, import: 'default' }),
).flat();
