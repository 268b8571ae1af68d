import { mapAt } from '@formwork/document';
import { type ClipboardEvent, type KeyboardEvent, type ReactElement, useState } from 'react';
import { useCatalog } from '../../catalog/definitions.ts';
import { Combobox, type ComboboxProps, matching } from '../inputs/combobox.tsx';
import { emptyText, useInputProps } from '../inputs/input-props.ts';
import type { Option } from '../inputs/option-list.tsx';
import { TextArea } from '../inputs/text-area.tsx';
import { inline } from '../plan/describe-field.ts';
import { typeValue } from '../state/edit-field.ts';
import type { Place } from '../state/place.ts';
import { useValue } from '../state/watch.ts';
import { type Control, type ControlProps, isScalar, RANK } from './control.ts';
import { readIntOrString } from './read-number.ts';

type TextProps = ControlProps &
  Pick<ComboboxProps, 'options' | 'suffix' | 'subtle' | 'className' | 'onFocus' | 'onPick'> &
  Partial<Pick<ComboboxProps, 'onText'>>;

/** A field's presets, or else the values of a long enum. */
export function presetOptions({ field: { hint, schema } }: Place): Option[] {
  const presets = hint.presets ?? schema.enum?.map((value) => ({ label: inline(value), value })) ?? [];
  return presets.map(({ label, value }) => {
    const text = inline(value);
    return { value: text, label, ...(label !== text && { [text.length > 24 ? 'about' : 'note']: text }) };
  });
}

function suggestions({ field, resource, path, session }: Place): readonly Option[] {
  const site = { object: mapAt(resource.value, []), path: path.slice(resource.path.length) };
  const document = { object: mapAt(session.source.value(), []), path };
  return field.hint.suggest?.({ ...site, document, catalog: useCatalog.getState().catalog }) ?? [];
}

/**
 * One line of text, which becomes several when a line break is pasted or typed with Shift.
 * A preset's label stands at its end, unless `suffix` is given or null.
 */
export function TextInput({ place, label, placeholder, unsets, ...extras }: TextProps): ReactElement {
  const props = { place, label, placeholder };
  const value = useValue(place);
  const input = { ...useInputProps(props), placeholder: emptyText(props, value) };
  const text = value === undefined || value === null ? '' : inline(value);
  const [tall, setTall] = useState(place.field.hint.control === 'multiline');
  const hasBreak = /[\r\n]/.test(text);
  if (hasBreak && !tall) setTall(true);

  const onText = (typed: string): void => {
    const read = place.field.schema['x-kubernetes-int-or-string'] ? readIntOrString(typed) : typed;
    typeValue(place, typed === '' ? undefined : read, unsets);
  };
  if (tall || hasBreak)
    return <TextArea {...input} rows={hasBreak || place.isEntry ? 1 : 3} value={text} onText={onText} />;

  const insertLines = (
    event: ClipboardEvent<HTMLInputElement> | KeyboardEvent<HTMLInputElement>,
    lines: string,
  ): void => {
    const { selectionStart, selectionEnd } = event.currentTarget;
    event.preventDefault();
    onText(text.slice(0, selectionStart ?? 0) + lines + text.slice(selectionEnd ?? 0));
    place.session.goTo({ path: place.path, focus: 'input' });
  };
  const presets = presetOptions(place);
  const preset =
    extras.suffix === null ? undefined : presets.find((option) => option.value === value && option.label !== text);
  const offers = presets.length > 0 || place.field.hint.suggest;
  return (
    <Combobox
      {...input}
      value={text}
      onText={onText}
      options={offers ? (typed) => matching([...suggestions(place), ...presets], typed) : undefined}
      // Empty text, such as the core API group, is a value when it is picked.
      onPick={(option) => (option.value === '' ? typeValue(place, '') : onText(option.value))}
      {...extras}
      suffix={
        value === '' && !place.isEntry && !place.required && !place.secret
          ? 'empty text'
          : extras.suffix || preset?.label
      }
      onKeyDown={(event) => event.key === 'Enter' && event.shiftKey && insertLines(event, '\n')}
      onPaste={(event) => {
        const pasted = event.clipboardData.getData('text');
        if (pasted.trim().includes('\n')) insertLines(event, pasted.replaceAll('\r\n', '\n'));
      }}
    />
  );
}

export const textControl: Control = {
  name: 'text',
  rank: RANK.type,
  layout: 'row',
  matches: ({ schema }) => schema.type === 'string' || schema['x-kubernetes-int-or-string'] === true,
  accepts: isScalar,
  Body: TextInput,
};
