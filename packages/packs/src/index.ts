import type { Pack } from '@formwork/schemas';

/** Every folder with a `pack.ts` is a pack, so adding one needs no registration. */
export const packs: readonly Pack[] = Object.values(
  import.meta.glob<Pack>('./*/pack.ts', { eager: true, import: 'default' }),
);
