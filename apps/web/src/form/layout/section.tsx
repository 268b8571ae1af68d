import type { Value } from '@formwork/document';
import { firstSentence } from '@formwork/schemas';
import { helpOf } from '@formwork/schemas/fields';
import { ChevronRight, Maximize2 } from 'lucide-react';
import { createContext, type KeyboardEvent, type ReactElement, use, useCallback, useEffect, useState } from 'react';
import { shallow } from 'zustand/shallow';
import { Description } from '../../ui/description.tsx';
import type { Control } from '../controls/control.ts';
import { AddButton, IconButton } from '../inputs/buttons.tsx';
import { itemNameOf, plainHelpOf } from '../plan/describe-field.ts';
import { foldedRun, titlesOf } from '../plan/fold-wrappers.ts';
import { isOpen } from '../plan/opens-by-default.ts';
import { summarize } from '../plan/summarize.ts';
import { addField } from '../state/edit-entries.ts';
import { useIsPastFirstFrame } from '../state/first-frame.ts';
import type { Place } from '../state/place.ts';
import { useDerived, useWatch, useWrapper } from '../state/watch.ts';
import { canOpenAlone, openAlone } from './alone.ts';
import { FieldActions } from './field-actions.tsx';
import { FieldInput } from './field-input.tsx';
import layout from './layout.module.css';
import { Notes, ProblemCount } from './notes.tsx';
import { type FrameProps, RequiredMark } from './row.tsx';
import classes from './section.module.css';

function countEntries(value: Value): string {
  const entries = typeof value === 'object' && value ? Object.values(value) : [];
  const empty = entries.filter((entry) => entry === '').length;
  const counts = [entries.length > empty && `${entries.length - empty} set`, empty > 0 && `${empty} empty`];
  return counts.filter(Boolean).join(', ') || 'Empty';
}

const PAUSE_IN_TYPING_MS = 200;

/** A summary that changed with each key would lay the form out again. An item that is moved or removed changes marks. */
function useSettledText(place: Place, text: string): string {
  const version = useWatch(place, () => place.session.version);
  const [settled, setSettled] = useState({ text, version });
  if (settled.version !== version) setSettled({ text, version });
  useEffect(() => {
    if (settled.text === text) return;
    const pause = setTimeout(() => setSettled({ text, version }), PAUSE_IN_TYPING_MS);
    return () => clearTimeout(pause);
  }, [settled, text, version]);
  return settled.text;
}

export function Summary({ place, control }: { place: Place; control: Control }): ReactElement {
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
  return <span className={classes.summary}>{useSettledText(place, useDerived(place, derive))}</span>;
}

/** The section that the heading above it names. */
const Folded = createContext<Place | undefined>(undefined);

function openRun(place: Place): Place[] {
  const run = isOpen(place) ? foldedRun(place) : [place];
  // They stay open if they get headings of their own later.
  for (const { session, pointer, mark } of run.slice(1)) if (!mark.open) session.marks.set(pointer, { open: true });
  return run;
}

/** Items and affinity rules have guide lines of their own, so one more around them would add nothing. */
function holdsRuledParts(place: Place): boolean {
  const { controlAt } = place.session;
  const { name } = controlAt(place);
  return name === 'affinity' || (name === 'list' && controlAt(place.child(0)).layout === 'section');
}

function Title({ run }: { run: readonly Place[] }): ReactElement {
  return (
    <span className={classes.title}>
      {titlesOf(run).join(' › ')}
      {run[0]?.required && <RequiredMark />}
    </span>
  );
}

function Heading({ place, control, entry, open, run }: FrameProps & { open: boolean; run: Place[] }): ReactElement {
  const unset = useWatch(place, () => place.value === undefined && place.inherited === undefined);
  const { session, pointer, segment, field, label } = place;
  const hasPainted = useIsPastFirstFrame(session.firstFrame);
  const isItem = typeof segment === 'number';
  const toggle = (): void => session.mark(pointer, { open: !open });
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key !== 'Enter' && event.key !== ' ') return;
    event.preventDefault();
    toggle();
  };
  const holdsEntries = field.schema.type === 'array' || !!field.schema.additionalProperties;
  const offersAdd = unset && (holdsEntries ? !open : !(open && place.required));
  const isDescribed = !entry && (open || unset);
  const described = run.findLast((each) => helpOf(each.field)) ?? place;
  return (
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
        title={entry ? undefined : run.map(({ name }) => name).join('.')}
      >
        <ChevronRight size={14} />
        {isItem && <span className={classes.index}>{segment + 1}</span>}
        {!entry && <Title run={run} />}
        {(isItem || (!open && !entry && !unset)) && <Summary place={place} control={control} />}
        {!open && <ProblemCount place={place} />}
      </div>
      {entry?.keyInput}
      {entry?.keyInput && !open && <Summary place={place} control={control} />}
      {(offersAdd || isDescribed) && (
        <span className={classes.beside}>
          {offersAdd && (
            <AddButton
              aria-label={`Add ${holdsEntries ? itemNameOf(field, label) : label}`}
              onClick={() => addField(place)}
            >
              Add{holdsEntries && ` ${itemNameOf(field, label)}`}
            </AddButton>
          )}
          {isDescribed && (
            <span className={classes.aside} title={helpOf(described.field)}>
              <Description text={firstSentence(plainHelpOf(described.field, described.name))} links="untabbed" />
            </span>
          )}
        </span>
      )}
      {open && hasPainted && canOpenAlone(place) && (
        <span className={classes.alone}>
          <IconButton
            icon={Maximize2}
            label="Open on its own"
            tabIndex={-1}
            onClick={() => openAlone(session, place.path)}
          />
        </span>
      )}
      <FieldActions place={place} control={control} />
    </div>
  );
}

/** A collapsible heading over its content, which is not mounted while collapsed. */
export function Section(props: FrameProps): ReactElement {
  const { place, control } = props;
  const isFolded = use(Folded) === place;
  const open = useDerived(place, isOpen) || isFolded;
  const run = useDerived(place, openRun, shallow);
  const isItem = typeof place.segment === 'number';
  return (
    <div
      className={isItem ? `${classes.section} ${classes.item}` : classes.section}
      data-heading={!isFolded || undefined}
      {...useWrapper(place)}
    >
      {!isFolded && <Heading {...props} open={open} run={run} />}
      {open ? (
        <div
          className={isFolded ? layout.stack : layout.body}
          data-unruled={holdsRuledParts(run.at(-1) ?? place) || undefined}
        >
          <Notes place={place} />
          <Folded value={run[1]}>
            <FieldInput place={place} control={control} />
          </Folded>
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
