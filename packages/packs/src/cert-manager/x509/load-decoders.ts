import type * as Decoders from './decode.ts';

let loaded: typeof Decoders | undefined;

/** They are half of all the rules' code, and few objects need them. */
export async function loadDecoders(): Promise<typeof Decoders> {
  loaded ??= await import('./decode.ts');
  return loaded;
}

/** For a rule across objects, which cannot wait. A request's own rules have run by then, and loaded them. */
export function loadedDecoders(): typeof Decoders | undefined {
  return loaded;
}
