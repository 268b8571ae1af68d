import { type Edit, equal, isMap, listAt, type Value, valueAt } from '@formwork/document';
import type { Control } from '../controls/control.ts';
import { blankValue } from '../plan/describe-field.ts';
import { setValue, sizeOf } from './edit-field.ts';
import type { Place } from './place.ts';

/** The flags of `value` that one item alone may have on, and that an item of the list has on already. */
function takenFlags({ field, parent }: Place, value: Value | undefined): string[] {
  const isOn = (item: Value | undefined, flag: string): boolean => valueAt(item, [flag]) === true;
  const items = listAt(parent?.value, []);
  return (field.hint.soleFlags ?? []).filter((flag) => isOn(value, flag) && items.some((item) => isOn(item, flag)));
}

/** What a new item starts as. It repeats neither a sole flag nor, while another is left, an allowed value. */
function newItem(item: Place): Value {
  const { field, session, parent } = item;
  const start = field.hint.initial ?? session.controlAt(item).blank ?? blankValue(field);
  if (isMap(start)) return { ...start, ...Object.fromEntries(takenFlags(item, start).map((flag) => [flag, false])) };
  const isFree = (value: Value): boolean => !listAt(parent?.value, []).some((other) => equal(other, value));
  const allowed = field.schema.enum ?? field.hint.presets?.map(({ value }) => value) ?? [];
  return start === '' ? start : ([start, ...allowed].find(isFree) ?? start);
}

export function appendItem(list: Place, value?: Value): void {
  const keepsOthers = list.session.inheritance?.mergesItems(list.path);
  const item = list.child(sizeOf(keepsOthers ? list.value : (list.value ?? list.inherited)));
  if (setValue(item, value ?? newItem(item))) list.session.reveal({ path: item.path, focus: 'input' });
}

export function moveItem({ session, parent, path, segment }: Place, step: 1 | -1): void {
  const from = Number(segment);
  const to = from + step;
  if (!parent || to < 0 || to >= sizeOf(parent.value) || !session.edit([{ op: 'move', path, to }])) return;
  const swaps = new Map([
    [`${from}`, `${to}`],
    [`${to}`, `${from}`],
  ]);
  session.remapChildren(parent, (index) => swaps.get(index) ?? index);
  session.goTo({ path: parent.child(to).path, focus: 'input' });
}

export function duplicateItem(item: Place): void {
  const { session, parent, path, segment } = item;
  const index = Number(segment);
  const turnOff = (flag: string): Edit => ({ op: 'set', path: [...path.with(-1, index + 1), flag], value: false });
  if (!parent || !session.edit([{ op: 'duplicate', path }, ...takenFlags(item, item.value).map(turnOff)])) return;
  session.remapChildren(parent, (other) => (Number(other) > index ? String(Number(other) + 1) : other));
  session.reveal({ path: parent.child(index + 1).path, focus: 'input' });
}

export function renameKey({ session, parent, path, name }: Place, key: string): boolean {
  if (!parent || !session.edit([{ op: 'rename', path, key }])) return false;
  session.remapChildren(parent, (other) => (other === name ? key : other));
  session.marksChanged();
  return true;
}

export function holdsKeys({ name }: Control): boolean {
  return name === 'map' || name === 'key-value';
}

/** Shows a field and focuses it. Only an object or a list's first item is written, as they have no input. */
export function addField(place: Place): void {
  const { session, field, value } = place;
  const { schema, hint } = field;
  const control = session.controlAt(place);
  if ((value === undefined || value === null) && place.inherited === undefined) {
    if (hint.initial !== undefined) setValue(place, hint.initial);
    else if (['list', 'short-list', 'table'].includes(control.name)) {
      appendItem(place);
      return;
    } else if (holdsKeys(control)) session.marks.set(place.pointer, { adding: true });
    else if (schema.type === 'object' && control.layout === 'section') setValue(place, {});
  }
  session.reveal({ path: place.path, focus: 'input' });
}
