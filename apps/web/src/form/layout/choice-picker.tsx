import type { Choice, ChoiceOption } from '@formwork/schemas';
import { memo, type ReactElement, useCallback } from 'react';
import { type Pickable, Segments, Select } from '../inputs/select.tsx';
import { activeOptions } from '../plan/choices.ts';
import { inline, plainHelpOf } from '../plan/describe-field.ts';
import { pickOption } from '../state/pick-option.ts';
import type { Place } from '../state/place.ts';
import { useDerived, useWatch } from '../state/watch.ts';
import { Part } from './field-input.tsx';
import { Help } from './help.tsx';
import classes from './layout.module.css';
import { Note, NoteList } from './notes.tsx';
import { RequiredMark } from './row.tsx';

const NONE = 'none';
/** Characters that fit side by side, counting four for each option's padding. */
const SEGMENTS_ROOM = 56;

/** The choice's options, and one for each further value that its discriminator may take or has. */
function optionsOf({ options }: Choice, discriminator: Place | undefined): ChoiceOption[] {
  const values = new Set([...(discriminator?.field.schema.enum ?? []), discriminator?.value ?? []].flat().map(inline));
  const more = [...values].filter((value) => !options.some((option) => option.value === value));
  return [...options, ...more.map((value) => ({ label: value || '""', value, fields: [] }))];
}

export const ChoicePicker = memo(({ place, choice }: { place: Place; choice: Choice }): ReactElement => {
  const discriminator = choice.discriminator === undefined ? undefined : place.child(choice.discriminator);
  const named = useWatch(place, () => discriminator?.value);
  const derive = useCallback(
    (object: Place) => activeOptions(object, choice).map((each) => choice.options.indexOf(each)),
    [choice],
  );
  const indexes = useDerived(place, derive);
  const options = optionsOf(choice, discriminator);
  const active =
    named === undefined || named === null
      ? options.filter((_, index) => indexes.includes(index))
      : options.filter(({ value }) => value === inline(named));

  const pickables: Pickable[] = options.map(({ label, help }, index) => ({ label, value: `${index}`, title: help }));
  const hasEmptyOption = options.some(({ fields, value }) => fields.length === 0 && value === undefined);
  const mayBeUnset = discriminator
    ? !discriminator.required && discriminator.field.schema.default === undefined
    : choice.mode === 'at-most-one';
  if (mayBeUnset && !hasEmptyOption)
    pickables.unshift({ label: discriminator ? 'Not set' : 'None', value: NONE, unset: true });
  const [first] = active;
  const width = pickables.reduce((sum, { label }) => sum + label.length + 4, 0);
  const Picker = width <= SEGMENTS_ROOM ? Segments : Select;
  const id = `${place.id}-choice-${place.field.choices.indexOf(choice)}`;
  const picker = (
    <Picker
      id={id}
      aria-label={choice.label}
      aria-describedby={`${id}-help`}
      options={pickables}
      value={active.length > 1 ? undefined : first ? `${options.indexOf(first)}` : NONE}
      onPick={(picked) => pickOption(place, choice, options[Number(picked)])}
    />
  );
  const described = discriminator ?? (first?.fields.length === 1 ? place.child(first.fields[0] ?? '') : undefined);
  const ownsHelp = described === discriminator || described?.field.schema.type === 'object';
  return (
    <div className={classes.row} data-choice={choice.label}>
      <label className={classes.label} htmlFor={id}>
        {choice.label}
        {!mayBeUnset && !hasEmptyOption && !place.session.isPatch && <RequiredMark />}
      </label>
      <div className={classes.line}>
        {discriminator ? <Part place={discriminator}>{picker}</Part> : picker}
        {active.length > 1 && (
          <NoteList>
            <Note severity="warning">Only one can be set. Picking it removes the others.</Note>
          </NoteList>
        )}
        <Help
          id={id}
          text={first?.help ?? (described && ownsHelp ? plainHelpOf(described.field, described.name) : '')}
        />
      </div>
    </div>
  );
});
