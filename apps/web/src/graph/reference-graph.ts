import type { Path } from '@formwork/document';
import { type Relations, type Resource, sameKind } from '@formwork/schemas';
import { generatedResources, type Reference } from '@formwork/schemas/fields';
import { type ResolvedReference, resolveReferences } from '@formwork/schemas/references';
import type { GraphScope } from './graph-scope.ts';

/** A field of an object of the files. */
export interface GraphField {
  readonly ownerId: string;
  readonly path: Path;
}

export type GraphObject = {
  readonly id: string;
  /** Absent for what is no object, such as a host. */
  readonly group?: string;
  readonly kind: string;
  readonly name: string;
  readonly namespace?: string;
} & (
  | { readonly state: 'present' }
  /** `unmatched` stands for what a selector fails to find. */
  | { readonly state: 'generated' | 'host' | 'unmatched'; readonly field: GraphField }
  | {
      readonly state: 'absent';
      readonly field: GraphField;
      readonly reference: Reference;
      readonly isInOtherTarget: boolean;
    }
);

export interface GraphLink extends GraphField {
  readonly otherId: string;
  readonly type: 'names' | 'selects' | 'writes';
  /** The arrow runs to the owner, because traffic does. */
  readonly isInbound: boolean;
}

export interface ReferenceGraph {
  readonly objects: readonly GraphObject[];
  readonly links: readonly GraphLink[];
}

function fieldThatMakes({ id, generated }: Resource, path: Path = []): GraphField {
  return generated ? fieldThatMakes(generated.by, generated.path) : { ownerId: id, path };
}

/** Every reference, selector and host of a workspace's objects. It is plain data, and holds no Secret value. */
export function referenceGraph(scope: GraphScope, relations: readonly Relations[]): ReferenceGraph {
  const { workspace, everything, packs } = scope;
  const objects = new Map<string, GraphObject>();
  const links = new Map<string, GraphLink>();
  const boxOf = ({ id, group, kind, name = 'No name', namespace }: Resource) => ({ id, group, kind, name, namespace });
  const addObject = (object: GraphObject): string => {
    if (!objects.has(object.id)) objects.set(object.id, object);
    return object.id;
  };
  const addLink = (link: GraphLink): void => {
    const { ownerId, otherId, isInbound } = link;
    const ends = JSON.stringify(isInbound ? [otherId, ownerId] : [ownerId, otherId]);
    if (ownerId !== otherId && !links.has(ends)) links.set(ends, link);
  };

  /** References to the same absent object share one box, which lists every key that they name. */
  function addAbsent({ found: _, ...reference }: ResolvedReference, field: GraphField): string {
    const { name, target } = reference;
    const id = JSON.stringify([target.group, target.kind, name, target.namespace]);
    const before = objects.get(id);
    const first = before?.state === 'absent' ? before : { field, reference };
    const keys = [...new Set([...first.reference.keys, ...reference.keys])];
    const merged = {
      ...first.reference,
      keys,
      target: { ...first.reference.target, optional: first.reference.target.optional && target.optional },
    };
    objects.set(id, {
      id,
      group: target.group,
      kind: target.kind,
      name,
      namespace: target.namespace,
      state: 'absent',
      field: first.field,
      reference: merged,
      isInOtherTarget: [everything, generatedResources(everything, packs)].some((index) =>
        index.find(target, name, target.namespace),
      ),
    });
    return id;
  }

  for (const resource of workspace.all) addObject({ ...boxOf(resource), state: 'present' });

  const generated = generatedResources(workspace, packs);
  const drawnAs = (resource: Resource): Resource => {
    const { name = '', namespace } = resource;
    return resource.generated
      ? (workspace.find(resource, name, namespace) ?? generated.find(resource, name, namespace) ?? resource)
      : resource;
  };
  for (const resource of generated.all) {
    const maker = resource.generated?.by;
    if (!maker || drawnAs(maker) !== maker) continue;
    const otherId = addObject({ ...boxOf(drawnAs(resource)), state: 'generated', field: fieldThatMakes(resource) });
    addLink({ ownerId: maker.id, path: resource.generated?.path ?? [], otherId, type: 'writes', isInbound: false });
  }

  for (const resource of workspace.all) {
    const ownerId = resource.id;
    const own = relations.filter(({ kinds }) => kinds.some((kind) => sameKind(kind, resource)));
    for (const { path, value: name } of own.flatMap(({ hosts }) => hosts?.(resource) ?? [])) {
      const otherId = addObject({
        id: JSON.stringify([name]),
        kind: 'Host',
        name,
        state: 'host',
        field: { ownerId, path },
      });
      addLink({ ownerId, path, otherId, type: 'names', isInbound: true });
    }
    for (const { path, selected } of own.flatMap(({ selects }) => selects?.(resource, workspace) ?? [])) {
      const unmatched = {
        id: `${ownerId} selects`,
        kind: 'Selector',
        name: 'Matches nothing',
        state: 'unmatched',
        field: { ownerId, path },
      } as const;
      const ids = selected.length > 0 ? selected.map(({ id }) => id) : [addObject(unmatched)];
      for (const otherId of ids) addLink({ ownerId, path, otherId, type: 'selects', isInbound: false });
    }
    for (const reference of resolveReferences(resource, { ...scope, workspace: scope.seenFrom(ownerId) })) {
      const { path, target, found } = reference;
      if (target.written || (target.builtIn && !found)) continue;
      const otherId = found ? drawnAs(found).id : addAbsent(reference, { ownerId, path });
      const isInbound = own.some(({ fedBy }) => fedBy?.some((kind) => sameKind(kind, target)));
      addLink({ ownerId, path, otherId, type: 'names', isInbound });
    }
  }
  return { objects: [...objects.values()], links: [...links.values()].filter(({ otherId }) => objects.has(otherId)) };
}
