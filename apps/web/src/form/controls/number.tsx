import type { Schema } from '@formwork/schemas';
import type { ReactElement } from 'react';
import { Combobox, matching } from '../inputs/combobox.tsx';
import { emptyText, useDraft, useInputProps } from '../inputs/input-props.ts';
import classes from '../inputs/inputs.module.css';
import { inline } from '../plan/describe-field.ts';
import { typeValue } from '../state/edit-field.ts';
import { useValue } from '../state/watch.ts';
import { type Control, type ControlProps, isScalar, RANK } from './control.ts';
import { readNumber } from './read-number.ts';
import { presetOptions } from './text.tsx';

function rangeOf({ minimum, maximum, exclusiveMinimum, exclusiveMaximum }: Schema): string | undefined {
  if (minimum === undefined || maximum === undefined || exclusiveMinimum || exclusiveMaximum) return undefined;
  return maximum < 1e6 ? `${minimum} to ${maximum}` : undefined;
}

function NumberInput(props: ControlProps): ReactElement {
  const { place, unsets } = props;
  const value = useValue(place);
  const input = useInputProps(props);
  const [draft, setDraft] = useDraft(value);
  const octal = /mode$/i.test(place.name);
  const halfTyped = !!draft?.trim() && readNumber(draft, { octal }) === undefined;

  const onText = (typed: string): void => {
    const number = readNumber(typed, { octal });
    if (number !== undefined || typed.trim() === '') typeValue(place, number, unsets);
    setDraft(typed, place.value);
  };
  const presets = presetOptions(place);
  const mode =
    octal && typeof value === 'number' && Number.isInteger(value) && value >= 0 && `0${value.toString(8)} in octal`;
  return (
    <Combobox
      {...input}
      aria-invalid={input['aria-invalid'] || halfTyped}
      className={classes.narrow}
      inputMode="decimal"
      placeholder={emptyText(props, value)}
      value={draft ?? (value === undefined || value === null ? '' : inline(value))}
      onText={onText}
      onBlur={() => setDraft(undefined)}
      options={presets.length > 0 ? (typed) => matching(presets, typed) : undefined}
      suffix={halfTyped ? 'Not a number yet' : mode || rangeOf(place.field.schema)}
    />
  );
}

export const numberControl: Control = {
  name: 'number',
  rank: RANK.type,
  layout: 'row',
  matches: ({ schema }) => schema.type === 'integer' || schema.type === 'number',
  accepts: isScalar,
  Body: NumberInput,
};
