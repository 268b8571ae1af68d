import type { Path } from '@formwork/document';
import type { Resource, ResourceIndex } from '@formwork/schemas';
import { type Reference, referencesOf } from '@formwork/schemas/fields';
import { getPacks } from '../catalog/packs.ts';

/** An object of the workspace, one that an operator will write, or one that is named but is nowhere. */
export type GraphObject = {
  readonly id: string;
  readonly kind: string;
  readonly name: string;
  readonly namespace?: string;
} & (
  | { readonly state: 'present' }
  | { readonly state: 'written' | 'missing'; readonly namedBy: string; readonly reference: Reference }
);

export interface GraphLink {
  readonly from: string;
  readonly to: string;
  /** The first field of `from` that names `to`. */
  readonly path: Path;
  readonly writes: boolean;
}

export interface ReferenceGraph {
  readonly objects: readonly GraphObject[];
  readonly links: readonly GraphLink[];
}

const known = new WeakMap<Resource, readonly Reference[]>();

function references(resource: Resource): readonly Reference[] {
  const found = known.get(resource) ?? referencesOf(resource, getPacks());
  known.set(resource, found);
  return found;
}

export function referenceGraph(workspace: ResourceIndex): ReferenceGraph {
  const objects = new Map<string, GraphObject>(
    workspace.all.map(({ id, kind, name = 'No name', namespace }) => [
      id,
      { id, kind, name, namespace, state: 'present' },
    ]),
  );
  const links = new Map<string, GraphLink>();
  const writtenAnywhere = new Map<string, string>();
  const named = workspace.all.flatMap((resource) => references(resource).map((reference) => ({ resource, reference })));
  // Written targets come first, so that those who read one find it.
  named.sort((a, b) => Number(!a.reference.target.written) - Number(!b.reference.target.written));
  for (const { resource, reference } of named) {
    const { name, target, path } = reference;
    const anywhere = JSON.stringify([target.group, target.kind, name]);
    const absentId =
      (target.namespace === undefined && writtenAnywhere.get(anywhere)) || `${anywhere}${target.namespace ?? ''}`;
    const id = workspace.find(target, name, target.namespace)?.id ?? absentId;
    const before = objects.get(id);
    if (!before) {
      objects.set(id, {
        id,
        kind: target.kind,
        name,
        namespace: target.namespace,
        state: target.written ? 'written' : 'missing',
        namedBy: resource.id,
        reference,
      });
      if (target.written) writtenAnywhere.set(anywhere, id);
    } else if (before.state === 'missing') {
      const keys = [...new Set([...before.reference.keys, ...reference.keys])];
      objects.set(id, { ...before, reference: { ...before.reference, keys } });
    }
    const pair = `${resource.id} ${id}`;
    if (!links.has(pair)) links.set(pair, { from: resource.id, to: id, path, writes: !!target.written });
  }
  return { objects: [...objects.values()], links: [...links.values()] };
}
