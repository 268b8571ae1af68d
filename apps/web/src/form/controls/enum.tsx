import type { Value } from '@formwork/document';
import type { ReactElement } from 'react';
import { useInputProps } from '../inputs/input-props.ts';
import classes from '../inputs/inputs.module.css';
import { type Pickable, Select } from '../inputs/select.tsx';
import { inheritedText, inline, placeholderOf } from '../plan/describe-field.ts';
import { setValue } from '../state/edit-field.ts';
import { useValue } from '../state/watch.ts';
import { type Control, type ControlProps, isScalar, RANK } from './control.ts';

/** A longer enum is searched by typing, and its options are mounted only then. */
const MOST_VALUES = 16;

interface EnumProps extends ControlProps {
  /** The values to offer, with their wording, for a shape whose schema lists none. */
  readonly wording?: ReadonlyMap<string, string>;
  readonly className?: string;
  onPick?(value: Value | undefined): void;
}

export function EnumSelect(props: EnumProps): ReactElement {
  const {
    place,
    wording,
    placeholder,
    className = classes.narrow,
    onPick = (picked) => setValue(place, picked),
  } = props;
  const value = useValue(place);
  const { schema, hint } = place.field;
  const allowed = schema.enum ?? [...(wording?.keys() ?? [])];
  const values = value === undefined || allowed.includes(value) ? allowed : [...allowed, value];
  const keyOf = (each: Value): string => (typeof each === 'string' && each ? each : `${typeof each} ${inline(each)}`);
  const options = values.map((each): Pickable => {
    const label = wording?.get(inline(each)) ?? hint.presets?.find((preset) => preset.value === each)?.label;
    return { value: keyOf(each), label: label ?? (inline(each) || '"" (empty text)') };
  });
  const inherited = inheritedText(place);
  if (inherited || (!place.isEntry && !(place.required && schema.default === undefined))) {
    options.unshift({
      value: '',
      label: inherited ?? placeholder ?? placeholderOf(place.field) ?? 'Not set',
      unset: true,
    });
  }
  return (
    <Select
      {...useInputProps(props)}
      className={className}
      options={options}
      value={value === undefined ? '' : keyOf(value)}
      onPick={(key) => onPick(values.find((each) => keyOf(each) === key))}
    />
  );
}

export const enumControl: Control = {
  name: 'enum',
  rank: RANK.shape,
  layout: 'row',
  matches: ({ schema }) =>
    !!schema.enum?.length &&
    schema.enum.length <= MOST_VALUES &&
    schema.type !== 'boolean' &&
    schema.enum.every((value) => value === null || isScalar(value)),
  accepts: isScalar,
  Body: EnumSelect,
};
