import { groupBy } from '../group-by.ts';
import type { KindDefinition } from '../model/kind.ts';
import { type Catalog, createCatalog } from './create-catalog.ts';

/**
 * For files that define one kind in several ways. Given some of the files, it finds those of their definitions
 * that lose to one of a file outside them.
 */
export function createOwnDefinitions(
  catalog: Catalog,
  written: readonly KindDefinition[],
): (origins: readonly string[]) => KindDefinition[] {
  const losers = groupBy(written, (definition) => {
    const winner = catalog.get(definition);
    return winner?.source === 'workspace' && winner.origin !== definition.origin ? [definition.origin] : [];
  });
  return (origins) => {
    const own = origins.filter((origin) => losers.has(origin)).sort();
    const inside = new Set(own.length > 0 ? origins : []);
    return own
      .flatMap((origin) => losers.get(origin) ?? [])
      .filter((one) => !inside.has(catalog.get(one)?.origin ?? ''));
  };
}

/** The catalog with other definitions of some of its kinds. It copies nothing, as each target may have one. */
export function withDefinitions(catalog: Catalog, definitions: readonly KindDefinition[]): Catalog {
  if (definitions.length === 0) return catalog;
  const own = createCatalog(definitions);
  const swap = (definition: KindDefinition): KindDefinition => own.get(definition) ?? definition;
  return {
    get: (key) => own.get(key) ?? catalog.get(key),
    inGroup: (group) => catalog.inGroup(group).map(swap),
    all: () => catalog.all().map(swap),
  };
}
