import type { ReactElement, ReactNode } from 'react';
import type { Control } from '../controls/control.ts';
import { plainHelpOf } from '../plan/describe-field.ts';
import type { Place } from '../state/place.ts';
import { useWrapper } from '../state/watch.ts';
import { FieldActions } from './field-actions.tsx';
import { FieldInput, Part } from './field-input.tsx';
import { Help } from './help.tsx';
import classes from './layout.module.css';
import { Notes } from './notes.tsx';

export interface FrameProps {
  readonly place: Place;
  readonly control: Control;
  /** Set for an entry of a list or map, which has no label; a map's entry has an input for its key. */
  readonly entry?: { readonly keyInput?: ReactNode; readonly placeholder?: string };
}

/** These fields open every form and need no help text. */
function isOwnMetadata({ parent, name }: Place): boolean {
  return parent?.pointer === '/metadata' && ['name', 'namespace', 'labels', 'annotations'].includes(name);
}

export function RequiredMark(): ReactElement {
  return <span className={classes.required} role="img" aria-label="required" />;
}

export function LabelText({ place }: { place: Place }): ReactElement {
  return (
    <>
      {place.label}
      {place.required && <RequiredMark />}
    </>
  );
}

/** An entry of a map. Its wrapper holds the value alone, so that the field's input is the only one in it. */
export function KeyedRow({ place, control, entry, children }: FrameProps & { children?: ReactNode }): ReactElement {
  return (
    <div className={classes.entry}>
      <div className={classes.line}>
        {entry?.keyInput}
        <Part place={place}>
          <FieldInput place={place} control={control} placeholder={entry?.placeholder} />
        </Part>
      </div>
      <FieldActions place={place} control={control} />
      {children}
    </div>
  );
}

/** A label beside its control, or an entry that has the line to itself. `children` stand below it. */
export function Row({ place, control, entry, children }: FrameProps & { children?: ReactNode }): ReactElement {
  return (
    <div className={entry ? classes.entry : classes.row} {...useWrapper(place)}>
      {!entry && (
        <label className={classes.label} htmlFor={place.id} title={place.name}>
          <LabelText place={place} />
        </label>
      )}
      <div className={classes.line}>
        <FieldInput place={place} control={control} placeholder={entry?.placeholder} />
        <Notes place={place} />
        {!entry && !isOwnMetadata(place) && <Help id={place.id} text={plainHelpOf(place.field, place.name)} />}
      </div>
      <FieldActions place={place} control={control} />
      {children}
    </div>
  );
}
