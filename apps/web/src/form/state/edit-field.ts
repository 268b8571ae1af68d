import { diffValues, type Edit, equal, isList, isMap, type Value, valueAt } from '@formwork/document';
import { isWithheld } from '../../workspace/withheld.ts';
import { blankValue } from '../plan/describe-field.ts';
import type { Place } from './place.ts';

export function sizeOf(value: Value | undefined): number {
  if (isList(value)) return value.length;
  return isMap(value) ? Object.keys(value).length : 0;
}

/** Marks the parents that a write creates as implied, and keeps the field's and its parents' rows shown. */
export function noteWrite(place: Place, root: Value | undefined): void {
  const { marks } = place.session;
  marks.set(place.pointer, { shown: place.mark.shown ?? 'edited', implied: false });
  for (let above = place.parent; above?.parent; above = above.parent) {
    marks.set(above.pointer, {
      shown: above.mark.shown ?? 'edited',
      ...(valueAt(root, above.path) === undefined && { implied: true }),
    });
  }
}

export function setEdits(place: Place, root: Value | undefined, value: Value): Edit[] {
  noteWrite(place, root);
  const before = valueAt(root, place.path);
  const appends =
    before === undefined && typeof place.segment === 'number' && isList(valueAt(root, place.path.slice(0, -1)));
  return appends ? [{ op: 'insert', path: place.path, value }] : diffValues(before, value, place.path);
}

/** The place itself, or the highest parent that exists only for it. */
function withImpliedParents(place: Place, root: Value | undefined): Place {
  const { parent } = place;
  return parent?.mark.implied && sizeOf(valueAt(root, parent.path)) === 1 ? withImpliedParents(parent, root) : place;
}

export function removeEdits(place: Place, root: Value | undefined): Edit[] {
  return valueAt(root, place.path) === undefined ? [] : [{ op: 'remove', path: withImpliedParents(place, root).path }];
}

/** In a patch, only null takes an inherited value away. */
export function discardEdits(place: Place, root: Value | undefined): Edit[] {
  return place.inherited === undefined ? removeEdits(place, root) : setEdits(place, root, null);
}

/** One undo step. `undefined` unsets the field and keeps its row. */
export function setValue(place: Place, value: Value | undefined): boolean {
  const root = place.session.source.value();
  if (value === undefined) noteWrite(place, root);
  place.session.setPending(place, 'value', undefined);
  return place.session.edit(value === undefined ? removeEdits(place, root) : setEdits(place, root, value));
}

export function isBlank(value: Value): boolean {
  return value === '' || isWithheld(value) || value === null || equal(value, {}) || equal(value, []);
}

/**
 * An emptied input (`undefined`) unsets its field, unless the field was blank or withheld to begin with.
 * An entry of a list or map stays, blank, unless `unsets` says otherwise.
 */
export function typingEdits(
  place: Place,
  base: Value | undefined,
  value: Value | undefined,
  unsets = !place.isEntry,
): Edit[] {
  if (value !== undefined) return setEdits(place, base, value);
  const before = valueAt(base, place.path);
  if (before === undefined || isBlank(before)) return [];
  noteWrite(place, base);
  return unsets || (place.inherited !== undefined && typeof place.segment === 'string')
    ? removeEdits(place, base)
    : setEdits(place, base, blankValue(place.field));
}

/** One keystroke. */
export function typeValue(place: Place, value: Value | undefined, unsets?: boolean): boolean {
  return place.session.rewrite(place.pointer, (base) => typingEdits(place, base, value, unsets));
}

/**
 * Removes a field or an entry, and moves the focus to its neighbour.
 * Parents below `within` that it leaves empty are removed too.
 */
export function removeField(place: Place, within?: Place): void {
  const { session, parent, segment } = place;
  if (!parent) return;
  for (let above: Place | undefined = parent; within && above && above !== within; above = above.parent) {
    session.marks.set(above.pointer, { implied: true });
  }
  const otherwise = session.neighbourOf(place.pointer);
  if (!session.edit(removeEdits(place, session.source.value()))) return;
  session.remapChildren(parent, (other) => {
    if (other === place.name) return undefined;
    return typeof segment === 'number' && Number(other) > segment ? String(Number(other) - 1) : other;
  });
  const left = sizeOf(parent.value);
  const neighbour = typeof segment === 'number' && left > 0 ? parent.child(Math.min(segment, left - 1)) : undefined;
  session.goTo(neighbour ? { path: neighbour.path, focus: 'input' } : { path: place.path, focus: 'add', otherwise });
}
