import { type Edit, isList, type Value } from '@formwork/document';
import { type ClipboardEvent, type KeyboardEvent, memo, type ReactElement } from 'react';
import { type Control, type ControlProps, RANK } from '../controls/control.ts';
import { readPastedList } from '../controls/read-pasted.ts';
import { FieldView } from '../layout/field-view.tsx';
import { blankText } from '../layout/help.tsx';
import layout from '../layout/layout.module.css';
import { Rows } from '../layout/rows.tsx';
import { exampleOf, itemNameOf } from '../plan/describe-field.ts';
import { noteWrite, removeField, sizeOf } from '../state/edit-field.ts';
import type { Place } from '../state/place.ts';
import { useDerived, useLength } from '../state/watch.ts';
import classes from './shapes.module.css';

function itemAt(list: Place, target: EventTarget): Place | undefined {
  if (!(target instanceof HTMLInputElement)) return undefined;
  const pointer = target.closest('[data-path]')?.getAttribute('data-path');
  return pointer?.startsWith(`${list.pointer}/`)
    ? list.child(Number(pointer.slice(list.pointer.length + 1)))
    : undefined;
}

/** Several pasted values become several items, in place of the item's text where that is all selected. */
function pasteList(list: Place, event: ClipboardEvent): void {
  const item = itemAt(list, event.target);
  const values = readPastedList(event.clipboardData.getData('text'));
  const { selectionStart, selectionEnd, value: text } = event.target as HTMLInputElement;
  if (!item || values.length < 2 || (selectionEnd ?? 0) - (selectionStart ?? 0) < text.length) return;
  event.preventDefault();
  event.stopPropagation();
  const first = Number(item.segment);
  const edits = values.map((value, offset): Edit => {
    return {
      op: offset === 0 && item.value !== undefined ? 'set' : 'insert',
      path: [...list.path, first + offset],
      value,
    };
  });
  noteWrite(item, list.session.source.value());
  list.session.edit(isList(list.value) ? edits : [{ op: 'set', path: list.path, value: values }]);
  list.session.goTo({ path: [...list.path, first + values.length], focus: 'input' });
}

function walkList(list: Place, event: KeyboardEvent): void {
  const item = itemAt(list, event.target);
  if (!item || item.value === undefined || event.shiftKey) return;
  const index = Number(item.segment);
  if (event.key === 'Enter') list.session.goTo({ path: [...list.path, index + 1], focus: 'input' });
  else if (event.key === 'Backspace' && item.value === '' && !event.repeat) {
    event.preventDefault();
    removeField(item);
    if (sizeOf(list.value) === 0) list.session.goTo({ path: list.path, focus: 'input' });
  }
}

const Item = memo(
  ({ place, placeholder }: { place: Place; placeholder?: string }): ReactElement => (
    <FieldView place={place} entry={{ placeholder }} />
  ),
);

/** The last input is always empty: typing in it adds an item. */
export function StringList({ place, chips = false }: ControlProps & { chips?: boolean }): ReactElement {
  const length = useLength(place);
  const blank = useDerived(place, blankText);
  const example = length === 0 ? (blank ?? exampleOf(place.child(0).field) ?? exampleOf(place.field)) : undefined;
  const prompt = chips
    ? `Add ${place.field.hint.itemName ?? 'value'}`
    : (example ?? `Add ${itemNameOf(place.field, place.label)}`);
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only hears the keys of the inputs inside
    <div
      className={chips ? classes.chips : `${layout.entries} ${classes.strings}`}
      onPasteCapture={(event) => pasteList(place, event)}
      onKeyDown={(event) => walkList(place, event)}
    >
      <Rows
        place={place}
        count={length + 1}
        row={(index) => <Item key={index} place={place.child(index)} placeholder={index === length ? prompt : ''} />}
        indexOf={Number}
      />
    </div>
  );
}

export const stringListControl: Control = {
  name: 'string-list',
  rank: RANK.shape,
  layout: 'row',
  matches: ({ schema: { items } }) => items?.type === 'string' && !items.enum && items.format !== 'byte',
  accepts: (value: Value) => isList(value),
  Body: StringList,
};
