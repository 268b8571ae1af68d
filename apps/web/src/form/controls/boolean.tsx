import type { ReactElement } from 'react';
import { useInputProps } from '../inputs/input-props.ts';
import { type Pickable, Segments } from '../inputs/select.tsx';
import { inheritedText } from '../plan/describe-field.ts';
import { setValue } from '../state/edit-field.ts';
import { useValue } from '../state/watch.ts';
import { type Control, type ControlProps, RANK } from './control.ts';

const VALUES = { true: true, false: false, null: null, undefined };

function BooleanInput(props: ControlProps): ReactElement {
  const { place } = props;
  const value = useValue(place);
  const { default: fallback, nullable } = place.field.schema;
  const options: Pickable[] = [
    { label: 'True', value: 'true' },
    { label: 'False', value: 'false' },
  ];
  if (nullable || value === null) options.push({ label: 'Null', value: 'null' });
  if (!place.isEntry || place.inherited !== undefined) {
    options.unshift({
      label: inheritedText(place) ?? (fallback === undefined ? 'Not set' : `Default (${fallback})`),
      value: 'undefined',
      unset: true,
    });
  }
  return (
    <Segments
      {...useInputProps(props)}
      options={options}
      value={String(value)}
      onPick={(picked) => setValue(place, VALUES[picked as keyof typeof VALUES])}
    />
  );
}

export const booleanControl: Control = {
  name: 'boolean',
  rank: RANK.type,
  layout: 'row',
  matches: ({ schema }) => schema.type === 'boolean',
  accepts: (value) => typeof value === 'boolean',
  Body: BooleanInput,
};
