import { groupKindId } from '../model/kind.ts';
import type { Resource, ResourceIndex } from '../model/resource.ts';

interface KindEntry {
  readonly all: Resource[];
  /** By name, then by namespace. Each holds the first resource that fits. */
  readonly named: Map<string, Map<string | undefined, Resource>>;
}

export function indexResources(resources: readonly Resource[]): ResourceIndex {
  const kinds = new Map<string, KindEntry>();
  for (const resource of resources) {
    const entry: KindEntry = kinds.get(groupKindId(resource)) ?? { all: [], named: new Map() };
    kinds.set(groupKindId(resource), entry);
    entry.all.push(resource);
    if (resource.name === undefined) continue;
    const namespaces = entry.named.get(resource.name) ?? new Map<string | undefined, Resource>();
    entry.named.set(resource.name, namespaces);
    if (!namespaces.has(resource.namespace)) namespaces.set(resource.namespace, resource);
  }
  return {
    all: resources,
    ofKind: (kind) => kinds.get(groupKindId(kind))?.all ?? [],
    find(kind, name, namespace) {
      const namespaces = kinds.get(groupKindId(kind))?.named.get(name);
      const fallback = namespace === undefined ? namespaces?.values().next().value : namespaces?.get(undefined);
      return namespaces?.get(namespace) ?? fallback;
    },
  };
}
