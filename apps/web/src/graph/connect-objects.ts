import { relations } from '@formwork/packs/relations';
import type { Connection, Resource } from '@formwork/schemas';
import { generatedResources } from '@formwork/schemas/fields';
import { connectionsBetween } from '@formwork/schemas/references';
import { create } from 'zustand';
import { useCatalog } from '../catalog/definitions.ts';
import { getPacks } from '../catalog/packs.ts';
import { targetHolding, writtenResources } from '../findings/target-resources.ts';
import { notify } from '../ui/notices.ts';
import { editDocument } from '../workspace/actions.ts';
import { getDocument } from '../workspace/store.ts';
import { useView } from '../workspace/view.ts';

/** One way to join a box to another. Either of them may be the one that changes. */
export interface Way extends Connection {
  readonly from: Resource;
  readonly to: Resource;
  readonly other: Resource;
}

/** The box whose menu is open and, after a drag that could mean several things, the object that it ended on. */
export const useBoxMenu = create<{ boxId?: string; onlyWith?: string }>(() => ({}));

export const kindAndName = ({ kind, name = '' }: Resource): string => `${kind} ${name}`;

/** The ways to join an object to one other, or to any. Those that change it come first, nearest file first. */
export function waysOf(id: string, onlyWith?: string): Way[] {
  // A reference goes by the written name, which a build may then change on both sides.
  const { workspace } = writtenResources(targetHolding(useView.getState().documentId ?? ''));
  const scope = { workspace, packs: getPacks(), catalog: useCatalog.getState().catalog };
  const all = [...scope.workspace.all, ...generatedResources(scope.workspace, scope.packs).all];
  const own = all.find((each) => each.id === id);
  if (!own) return [];
  const isNear = ({ id: otherId }: Resource): number =>
    Number(getDocument(otherId)?.fileId === getDocument(id)?.fileId);
  const others = all.filter((each) => each.id === (onlyWith ?? each.id)).sort((a, b) => isNear(b) - isNear(a));
  const ways = others.flatMap((other) => {
    const between = (from: Resource, to: Resource): Way[] =>
      connectionsBetween(from, to, scope, relations).map((connection) => ({ ...connection, from, to, other }));
    const forward = between(own, other);
    return forward.length > 0 ? forward : between(other, own);
  });
  // A way that changes the other object may take it from what it serves now.
  return ways.sort((a, b) => Number(a.from !== own) - Number(b.from !== own));
}

/** One undo step. */
export function connect({ from, to, title, edits }: Way): void {
  if (!editDocument(from.id, edits)) return;
  notify({
    tone: 'success',
    title: `Done: ${title}`,
    message: `Connected ${kindAndName(from)} to ${kindAndName(to)}.`,
  });
}

/** Connects two objects at once if there is only one way to, and otherwise opens a menu of the ways. */
export function connectDragged(boxId: string, id: string, otherId: string): void {
  const [way, second] = waysOf(id, otherId);
  if (second) useBoxMenu.setState({ boxId, onlyWith: otherId });
  else if (way) connect(way);
  else {
    const message =
      'They are joined already, lie in different namespaces, come from a template, or have no field for each other.';
    notify({ tone: 'info', title: 'There is no reference to make between these two', message });
  }
}
