import { toPointer } from '@formwork/document';
import { definitionsFrom, groupKindId, indexResources, type Pack, type Resource } from '@formwork/schemas';
import { generatedResources, referencesOf } from '@formwork/schemas/fields';

export interface Ordered {
  readonly resource: Resource;
  /** Only those that stand earlier, so that a cycle is cut at one place. */
  readonly dependsOn: readonly Resource[];
  /** By JSON Pointer, the fields that hold the name of one of them. */
  readonly named: ReadonlyMap<string, Resource>;
}

const NAMESPACE = { group: '', kind: 'Namespace' };

/** The objects in their written order, but each after its Namespace, its CRD and what it refers to. */
export function orderByDependencies(resources: readonly Resource[], packs: readonly Pack[]): Ordered[] {
  const findNeeds = createNeedFinder(resources, packs);
  const placed = new Map<Resource, Ordered>();
  const entered = new Set<Resource>();
  // A stack of its own, since a chain of references can be as long as the export.
  const stack = resources.toReversed();
  for (let resource = stack.at(-1); resource; resource = stack.at(-1)) {
    const { needs, named } = findNeeds(resource);
    if (!entered.has(resource)) {
      entered.add(resource);
      stack.push(...needs.filter((need) => !entered.has(need)).reverse());
      continue;
    }
    stack.pop();
    if (placed.has(resource)) continue;
    const dependsOn = needs.filter((need) => placed.has(need));
    placed.set(resource, { resource, dependsOn, named: new Map([...named].filter(([, each]) => placed.has(each))) });
  }
  return [...placed.values()];
}

function createNeedFinder(
  resources: readonly Resource[],
  packs: readonly Pack[],
): (resource: Resource) => { needs: Resource[]; named: Map<string, Resource> } {
  const index = indexResources(resources);
  const generated = generatedResources(index, packs);
  const definers = new Map(
    resources.flatMap((resource) =>
      definitionsFrom(resource.object, packs, 'workspace', '').map((kind) => [groupKindId(kind), resource]),
    ),
  );

  return (resource) => {
    const named = new Map<string, Resource>();
    const writers: (Resource | undefined)[] = [];
    const namespace = resource.namespace && index.find(NAMESPACE, resource.namespace);
    if (namespace) named.set('/metadata/namespace', namespace);
    for (const { path, name, target } of referencesOf(resource, packs)) {
      const found = index.find(target, name, target.namespace);
      if (found) named.set(toPointer(path), found);
      else if (!target.written) writers.push(sourceOf(generated.find(target, name, target.namespace)));
    }
    const needs = new Set([definers.get(groupKindId(resource)), ...named.values(), ...writers]);
    return { needs: [...needs].flatMap((need) => (need && need !== resource ? need : [])), named };
  };
}

/** The written object that leads an operator to make this one, as a Certificate does its Secret. */
function sourceOf(resource: Resource | undefined): Resource | undefined {
  return resource?.generated ? sourceOf(resource.generated.by) : resource;
}
