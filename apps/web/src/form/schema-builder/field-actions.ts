import { mapAt, type Path, valueAt } from '@formwork/document';
import type { Place } from '../state/place.ts';
import type { Action } from '../state/session.ts';
import { moveProperty, ownerOf, removeProperty, renameProperty } from './edit-fields.ts';
import { wayToFields } from './field-types.ts';

export const namesIn = (properties: Place): string[] => Object.keys(mapAt(properties.value, []));

const neighbourOf = ({ parent, name }: Place, step: number): string | undefined => {
  const names = parent ? namesIn(parent) : [];
  return names[names.indexOf(name) + step];
};

export function rename(field: Place, key: string): boolean {
  const { session, parent, path, name } = field;
  if (!parent || !session.edit(renameProperty(session.source.value(), path, key))) return false;
  session.remapChildren(parent, (other) => (other === name ? key : other));
  session.marksChanged();
  return true;
}

export function reorder(field: Place, step: 1 | -1): void {
  const { session, path } = field;
  const to = neighbourOf(field, step);
  if (to !== undefined && session.edit([{ op: 'move', path, to }])) session.goTo({ path, focus: 'input' });
}

function dropMarks({ session, parent, name }: Place): void {
  if (parent) session.remapChildren(parent, (other) => (other === name ? undefined : other));
}

function remove(field: Place): void {
  const { session, path } = field;
  const next = neighbourOf(field, 1) ?? neighbourOf(field, -1);
  if (!session.edit(removeProperty(session.source.value(), path))) return;
  dropMarks(field);
  const properties = path.slice(0, -1);
  session.goTo(
    next === undefined ? { path: properties, focus: 'add' } : { path: [...properties, next], focus: 'input' },
  );
}

/** The objects that a field can move to: its siblings, and the one that holds its owner. */
function newOwners(field: Place, holder: Place | undefined): { label: string; owner: Path }[] {
  const siblings = Object.entries(mapAt(field.parent?.value, [])).flatMap(([name, sibling]) => {
    const way = name === field.name ? undefined : wayToFields(sibling);
    return way ? { label: `Move into ${name}`, owner: [...field.path.slice(0, -1), name, ...way] } : [];
  });
  const above = holder ? [{ label: `Move out of ${holder.name}`, owner: ownerOf(holder.path) }] : [];
  const root = field.session.source.value();
  return [...above, ...siblings].filter(
    ({ owner }) => valueAt(root, [...owner, 'properties', field.name]) === undefined,
  );
}

/** `holder` is the nearest field above this one. */
export function actionsFor(field: Place, holder: Place | undefined): Action[] {
  const { session, path, name } = field;
  const actions: Action[] = [];
  if (neighbourOf(field, -1) !== undefined) actions.push(['Move up', () => reorder(field, -1), 'Alt ↑']);
  if (neighbourOf(field, 1) !== undefined) actions.push(['Move down', () => reorder(field, 1), 'Alt ↓']);
  for (const { label, owner } of newOwners(field, holder)) {
    const move = (): void => {
      if (!session.edit(moveProperty(session.source.value(), path, owner))) return;
      dropMarks(field);
      session.reveal({ path: [...owner, 'properties', name], focus: 'input' });
    };
    actions.push([label, move]);
  }
  return [...actions, ['Remove', () => remove(field)]];
}
