import { isMap, type Path, valueAt } from '@formwork/document';
import type { Connection, GroupKind, QuickFix, Relations, Resource, ResourceIndex } from '@formwork/schemas';
import { type LabelIndex, type Labelled, labelsAt, readSelector, type Selector } from './label-index.ts';
import { mayShareNamespace } from './per-workspace.ts';

/** How the objects of one kind pick others by their labels. */
export interface Selecting<Member extends Labelled = Labelled> {
  readonly kind: GroupKind;
  readonly path: Path;
  /** The field is a plain map of labels, and an empty one picks nothing. */
  readonly isPlain?: boolean;
  /** What it picks, as in "matches no pod". */
  readonly noun: 'pod' | 'Service';
  members(workspace: ResourceIndex): LabelIndex<Member>;
  /** Where it looks, if not only in its own namespace. Undefined stands for all of them. */
  namespaces?(resource: Resource): readonly (string | undefined)[];
  /** Makes it look in one more namespace. Without this, the object itself must move. */
  reach?(resource: Resource, namespace: string): QuickFix;
  /** Whether a member has what the object wants beyond labels, such as a port. */
  suits?(resource: Resource, member: Member): boolean;
  /** Whether the files show that the object is part of their own app, as a route to a Service does. */
  isWired?(resource: Resource, workspace: ResourceIndex): boolean;
}

export function labelsPath({ path, isPlain }: Pick<Selecting, 'path' | 'isPlain'>): Path {
  return isPlain ? path : [...path, 'matchLabels'];
}

/** Undefined where the object selects by no labels at all. */
export function selectorOf(
  { path, isPlain }: Pick<Selecting, 'path' | 'isPlain'>,
  { object }: Resource,
): Selector | undefined {
  const written = valueAt(object, path);
  if (!isMap(written) || valueAt(object, ['spec', 'type']) === 'ExternalName') return undefined;
  const selector = readSelector(isPlain ? { matchLabels: written } : written);
  const isEmpty = selector.labels.size + selector.tests.length === 0;
  return isEmpty && (isPlain || labelsAt(written, ['matchLabels']).size > 0) ? undefined : selector;
}

export function namespacesOf<M extends Labelled>(
  selecting: Selecting<M>,
  resource: Resource,
): readonly (string | undefined)[] {
  return selecting.namespaces?.(resource) ?? [resource.namespace];
}

/** What the object picks, a list for each namespace that it looks in. Equal selectors share their lists. */
export function selectedLists<M extends Labelled>(
  selecting: Selecting<M>,
  resource: Resource,
  workspace: ResourceIndex,
): (readonly M[])[] {
  const selector = selectorOf(selecting, resource);
  if (!selector) return [];
  return namespacesOf(selecting, resource).map((namespace) => selecting.members(workspace).select(selector, namespace));
}

/** Selects a member by `labels`, in place of whatever the selector held. */
export function selectionOf<M extends Labelled>(
  selecting: Selecting<M>,
  from: Resource,
  to: Resource,
  labels: ReadonlyMap<string, string>,
): Connection[] {
  const isInReach = namespacesOf(selecting, from).some((namespace) => mayShareNamespace(namespace, to.namespace));
  const reach = isInReach || !to.namespace ? [] : selecting.reach?.(from, to.namespace).edits;
  if (!reach || labels.size === 0) return [];
  const matchLabels = Object.fromEntries(labels);
  const value = selecting.isPlain ? matchLabels : { matchLabels };
  return [
    {
      title: selecting.noun === 'pod' ? 'Select its pods' : 'Select it',
      edits: [{ op: 'set', path: selecting.path, value }, ...reach],
    },
  ];
}

export function selects<M extends Labelled>(selecting: Selecting<M>): Relations['selects'] {
  return (resource, workspace) => {
    const selector = selectorOf(selecting, resource);
    // One that takes everything would join all the objects of a namespace, and tell nothing.
    if (!selector || selector.labels.size + selector.tests.length === 0) return undefined;
    const selected = selectedLists(selecting, resource, workspace).flatMap((list) =>
      list.map((member) => member.resource),
    );
    return { path: selecting.path, selected };
  };
}
