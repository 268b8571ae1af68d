import type { Schema } from '@formwork/schemas';
import type { ReactElement } from 'react';
import { Combobox, matching } from '../inputs/combobox.tsx';
import { emptyText, useInputProps } from '../inputs/input-props.ts';
import classes from '../inputs/inputs.module.css';
import { REFUSED, useTypedText } from '../inputs/typed-text.ts';
import { PendingNote } from '../layout/notes.tsx';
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
  const { text, isPending, setText, normalize } = useTypedText(place);
  const octal = /mode$/i.test(place.name);
  const whole = place.field.schema.type === 'integer';

  const write = (typed: string): string | undefined => {
    const number = readNumber(typed, { octal, whole });
    if (whole && typeof number === 'bigint' && BigInt.asIntN(64, number) !== number) return 'This number is too large.';
    if (number !== undefined || typed.trim() === '') return typeValue(place, number, unsets) ? undefined : REFUSED;
    return whole
      ? 'This is not a whole number. Use digits alone.'
      : 'This is not a number. Write one such as 1500 or 0.5.';
  };
  const presets = presetOptions(place);
  const mode =
    octal && typeof value === 'number' && Number.isInteger(value) && value >= 0 && `0${value.toString(8)} in octal`;
  return (
    <>
      <Combobox
        {...input}
        aria-invalid={input['aria-invalid'] || isPending}
        data-own-undo={isPending || undefined}
        className={classes.narrow}
        inputMode="decimal"
        placeholder={emptyText(props, value)}
        value={text ?? (value === undefined || value === null ? '' : inline(value))}
        onText={(typed) => setText(typed, write(typed))}
        onBlur={normalize}
        options={presets.length > 0 ? (typed) => matching(presets, typed) : undefined}
        suffix={(!isPending && mode) || rangeOf(place.field.schema)}
      />
      <PendingNote place={place} input="value" />
    </>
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
