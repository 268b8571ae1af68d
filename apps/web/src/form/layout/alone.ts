import { type Path, startsWith, toPointer } from '@formwork/document';
import type { Place } from '../state/place.ts';
import { pointersAlong } from '../state/place-findings.ts';
import type { Session } from '../state/session.ts';

/** The place that is drawn for a path. Inside an embedded resource it is one of that resource's kind. */
export function drawnPlace(root: Place, path: Path): Place {
  const resource = root.session.resourceAt(path.slice(0, -1)) ?? root;
  return resource.at(...path.slice(resource.path.length));
}

/** The paths of the headings over a field, outermost first, those above a section on its own included. */
export function headingsOver({ alone, wrappers }: Session, path: Path): Path[] {
  const drawn = pointersAlong(path).flatMap((pointer) => {
    const wrapper = wrappers.get(pointer);
    return wrapper?.element.hasAttribute('data-heading') ? [wrapper.path] : [];
  });
  return [...alone.slice(0, -1).filter((above) => startsWith(path, above)), ...drawn];
}

/** The way back is in the breadcrumb, which only a document's form has. */
export function canOpenAlone({ session, path }: Place): boolean {
  return !!session.source.documentId && path.length > (session.alone.at(-1)?.length ?? 0);
}

/** Shows only the nearest section at or above `path`. The keyboard goes to the field `focused`, or else to its heading. */
export function openAlone(session: Session, path: Path, focused?: Path): void {
  const headings = headingsOver(session, path);
  const section = headings.at(-1);
  if (!section) return;
  session.alone = headings;
  session.marks.set(toPointer(section), { open: true });
  session.goTo({ path: focused ?? section, focus: focused ? 'input' : 'heading', centred: true });
}

export function showWholeForm(session: Session, focused?: Path): void {
  const path = focused ?? session.alone.at(-1) ?? [];
  session.alone = [];
  session.goTo({ path, focus: focused ? 'input' : 'heading', centred: true });
}

/** Whether a list item on the way to the section has gone, as by an undo. */
export function isCutOff({ segment, value, inherited, parent }: Place): boolean {
  if (typeof segment === 'number') return value === undefined && inherited === undefined;
  return !!parent && isCutOff(parent);
}
