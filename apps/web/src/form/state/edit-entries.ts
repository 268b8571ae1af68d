import type { Value } from '@formwork/document';
import { blankValue } from '../plan/blank-value.ts';
import { setValue, sizeOf } from './edit-field.ts';
import type { Place } from './place.ts';

export function appendItem(list: Place, value?: Value): void {
  const item = list.child(sizeOf(list.value));
  if (setValue(item, value ?? item.field.hint.initial ?? list.session.controlAt(item).blank ?? blankValue(item.field)))
    list.session.reveal({ path: item.path, focus: 'input' });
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

export function duplicateItem({ session, parent, path, segment }: Place): void {
  if (!parent || !session.edit([{ op: 'duplicate', path }])) return;
  const index = Number(segment);
  session.remapChildren(parent, (other) => (Number(other) > index ? String(Number(other) + 1) : other));
  session.reveal({ path: parent.child(index + 1).path, focus: 'input' });
}

export function renameKey({ session, parent, path, name }: Place, key: string): boolean {
  if (!parent || !session.edit([{ op: 'rename', path, key }])) return false;
  session.remapChildren(parent, (other) => (other === name ? key : other));
  session.marksChanged();
  return true;
}
