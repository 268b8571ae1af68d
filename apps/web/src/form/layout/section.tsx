import type { Value } from '@formwork/document';
import { helpOf } from '@formwork/schemas/fields';
import { ChevronRight } from 'lucide-react';
import { type KeyboardEvent, type ReactElement, useCallback } from 'react';
import { Description } from '../../ui/description.tsx';
import type { Control } from '../controls/control.ts';
import { AddButton } from '../inputs/buttons.tsx';
import { firstSentence, itemNameOf, plainHelpOf } from '../plan/describe-field.ts';
import { opensByDefault } from '../plan/opens-by-default.ts';
import { summarize } from '../plan/summarize.ts';
import { addField } from '../state/edit-entries.ts';
import type { Place } from '../state/place.ts';
import { useDerived, useWatch, useWrapper } from '../state/watch.ts';
import { FieldActions } from './field-actions.tsx';
import { FieldInput } from './field-input.tsx';
import layout from './layout.module.css';
import { Notes, Tally } from './notes.tsx';
import { type FrameProps, LabelText } from './row.tsx';
import classes from './section.module.css';

/** The default is remembered once the section is open or set, so that it does not collapse as it grows. */
function isOpen(place: Place): boolean {
  const { mark, session, pointer, value } = place;
  if (mark.open !== undefined) return mark.open;
  const open = opensByDefault(place);
  if (open || value !== undefined) session.marks.set(pointer, { open });
  return open;
}

function countEntries(value: Value): string {
  const entries = typeof value === 'object' && value ? Object.values(value) : [];
  const empty = entries.filter((entry) => entry === '').length;
  const counts = [entries.length > empty && `${entries.length - empty} set`, empty > 0 && `${empty} empty`];
  return counts.filter(Boolean).join(', ') || 'Empty';
}

function Summary({ place, control }: { place: Place; control: Control }): ReactElement {
  const derive = useCallback(
    ({ value: own, inherited, field }: Place): string => {
      const value = own === undefined ? inherited : own;
      if (value === undefined || value === null) return value === null ? 'null' : '';
      const told = place.secret
        ? ''
        : field.hint.summary?.(value) || control.summary?.(value) || summarize(field, value);
      return (told || countEntries(value)) + (own === undefined ? ' (inherited)' : '');
    },
    [place, control],
  );
  return <span className={classes.summary}>{useDerived(place, derive)}</span>;
}

/** A collapsible heading. Collapsed content is not mounted. */
export function Section({ place, control, entry }: FrameProps): ReactElement {
  const open = useDerived(place, isOpen);
  const unset = useWatch(place, () => place.value === undefined && place.inherited === undefined);
  const { session, pointer, segment, field, label } = place;
  const isItem = typeof segment === 'number';
  const toggle = (): void => session.mark(pointer, { open: !open });
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key !== 'Enter' && event.key !== ' ') return;
    event.preventDefault();
    toggle();
  };
  const holdsEntries = field.schema.type === 'array' || !!field.schema.additionalProperties;
  const offersAdd = unset && (holdsEntries ? !open : !(open && place.required));
  return (
    <div className={isItem ? `${classes.section} ${classes.item}` : classes.section} {...useWrapper(place)}>
      <div className={classes.header}>
        {/* biome-ignore lint/a11y/useSemanticElements: a button would be disabled with the rest of a read-only form */}
        <div
          role="button"
          tabIndex={0}
          className={classes.toggle}
          aria-expanded={open}
          aria-label={entry && label}
          onClick={toggle}
          onKeyDown={onKeyDown}
          title={entry ? undefined : place.name}
        >
          <ChevronRight size={14} />
          {isItem && <span className={classes.index}>{segment + 1}</span>}
          {!entry && (
            <span className={classes.title}>
              <LabelText place={place} />
            </span>
          )}
          {(isItem || (!open && !entry && !unset)) && <Summary place={place} control={control} />}
          {!open && <Tally place={place} />}
        </div>
        {entry?.keyInput}
        {entry?.keyInput && !open && <Summary place={place} control={control} />}
        {offersAdd && (
          <AddButton
            aria-label={`Add ${holdsEntries ? itemNameOf(field, label) : label}`}
            onClick={() => addField(place)}
          >
            Add{holdsEntries && ` ${itemNameOf(field, label)}`}
          </AddButton>
        )}
        {!entry && (open || unset) && (
          <span className={classes.aside} title={helpOf(field)}>
            <Description text={firstSentence(plainHelpOf(field, place.name))} links="untabbed" />
          </span>
        )}
        <FieldActions place={place} control={control} />
      </div>
      {open ? (
        <div className={layout.body}>
          <Notes place={place} />
          <FieldInput place={place} control={control} />
        </div>
      ) : (
        <Notes place={place} collapsed />
      )}
    </div>
  );
}

/** A section with no heading, for the branch that the picker above it names, or an object that only wraps others. */
export function Branch({ place, control }: FrameProps): ReactElement {
  return (
    <div className={layout.stack} {...useWrapper(place)}>
      <Notes place={place} />
      <FieldInput place={place} control={control} />
    </div>
  );
}
