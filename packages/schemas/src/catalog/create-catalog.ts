import { KIND_SOURCES, type KindDefinition, type KindKey, type KindSource, kindId } from '../model/kind.ts';

export interface Catalog {
  get(key: KindKey): KindDefinition | undefined;
  inGroup(group: string): readonly KindDefinition[];
  /** The definition in force for each group, version and kind. */
  all(): KindDefinition[];
}

/** The best source wins, then the first given. A function input always wins: its published CRD can be wrong. */
export function createCatalog(definitions: Iterable<KindDefinition>): Catalog {
  const byId = new Map<string, KindDefinition>();
  for (const definition of definitions) {
    const id = kindId(definition);
    const holder = byId.get(id);
    if (!holder || rank(definition) < rank(holder)) byId.set(id, definition);
  }
  const byGroup = new Map<string, KindDefinition[]>();
  for (const definition of byId.values()) {
    const group = byGroup.get(definition.group) ?? [];
    byGroup.set(definition.group, group);
    group.push(definition);
  }
  return {
    get: (key) => byId.get(kindId(key)),
    inGroup: (group) => byGroup.get(group) ?? [],
    all: () => [...byId.values()],
  };
}

/** Whether this definition stays in force whatever `source` has. */
export function outranks(definition: Ranked | undefined, source: KindSource): boolean {
  return definition !== undefined && rank(definition) < rank({ source });
}

type Ranked = Pick<KindDefinition, 'source' | 'functionInput'>;

function rank({ source, functionInput }: Ranked): number {
  return functionInput ? -1 : KIND_SOURCES.indexOf(source);
}
