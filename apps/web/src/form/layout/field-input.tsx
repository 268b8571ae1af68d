import { isCiphertext } from '@formwork/repository';
import type { ReactElement, ReactNode } from 'react';
import { isWithheld } from '../../workspace/withheld.ts';
import type { Control, ControlProps } from '../controls/control.ts';
import type { Place } from '../state/place.ts';
import { useControl, useWatch, useWrapper } from '../state/watch.ts';
import classes from './layout.module.css';
import { Notes } from './notes.tsx';
import { Encrypted, SecretGate } from './secret-gate.tsx';

/** A control's body, masked where it would show a Secret value. */
export function FieldInput({ control, ...props }: ControlProps & { control: Control }): ReactElement {
  const { place } = props;
  const { type } = place.field.schema;
  const withheld = useWatch(place, () => isWithheld(place.value));
  const encrypted = useWatch(place, () => isCiphertext(place.value));
  if (encrypted) return <Encrypted place={place} />;
  // A list or map of Secret values shows its keys, and masks each value.
  const masks = place.secret && type !== 'object' && type !== 'array';
  const body = <control.Body {...props} />;
  return withheld || masks ? <SecretGate place={place}>{body}</SecretGate> : body;
}

/** The wrapper of a field inside a shape control. It takes no room of its own, and its findings end the line. */
export function Part({ place, children }: { place: Place; children?: ReactNode }): ReactElement {
  return (
    <div className={classes.part} {...useWrapper(place)}>
      {children}
      <Notes place={place} />
    </div>
  );
}

/** A part that holds the field's own control, with no label. */
export function Cell(props: ControlProps): ReactElement {
  return (
    <Part place={props.place}>
      <FieldInput control={useControl(props.place)} {...props} />
    </Part>
  );
}
