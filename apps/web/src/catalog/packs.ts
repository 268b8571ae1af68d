import type { Pack } from '@formwork/schemas';

let registered: readonly Pack[] = [];

/** `main.tsx` passes the packs in before anything else starts. */
export function registerPacks(packs: readonly Pack[]): void {
  registered = packs;
}

export function getPacks(): readonly Pack[] {
  return registered;
}
