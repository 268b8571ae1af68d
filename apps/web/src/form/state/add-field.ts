import type { Control } from '../controls/control.ts';
import { appendItem } from './edit-entries.ts';
import { setValue } from './edit-field.ts';
import type { Place } from './place.ts';

export function holdsKeys({ name }: Control): boolean {
  return name === 'map' || name === 'key-value';
}

/** Gives a field a row and the keyboard. It writes only what has no input to type in: an object, or a first item. */
export function addField(place: Place): void {
  const { session, field, value } = place;
  const { schema, hint } = field;
  const control = session.controlAt(place);
  if (value === undefined || value === null) {
    if (hint.initial !== undefined) setValue(place, hint.initial);
    else if (control.name === 'list' || control.name === 'short-list') {
      appendItem(place);
      return;
    } else if (holdsKeys(control)) session.marks.set(place.pointer, { adding: true });
    else if (schema.type === 'object' && control.layout === 'section') setValue(place, {});
  }
  session.reveal({ path: place.path, focus: 'input' });
}
