import { memo, type ReactElement, useCallback, useMemo } from 'react';
import type { Control } from '../controls/control.ts';
import { isOpen } from '../plan/opens-by-default.ts';
import { type PlannedRow, type PlanOptions, planFields } from '../plan/plan-fields.ts';
import { useHasPlace } from '../state/first-frame.ts';
import type { Place } from '../state/place.ts';
import { useControl, useDerived } from '../state/watch.ts';
import { AddField, HandedDown, useOffersAbove } from './add-field.tsx';
import { ChoicePicker } from './choice-picker.tsx';
import classes from './layout.module.css';
import { type FrameProps, KeyedRow, Row } from './row.tsx';
import { MANY_ROWS, Rows } from './rows.tsx';
import { Branch, Section } from './section.tsx';

/** More than any hand-written object has, so that only generated ones scroll in a box of their own. */
const MANY_FIELDS = 150;

export const NO_FIELDS: readonly string[] = [];

interface FieldViewProps extends Omit<FrameProps, 'control'> {
  /** Draws an object with no heading, because the picker above it names it. */
  readonly branch?: boolean;
}

function isHeadless({ field }: Place, control: Control, branch: boolean | undefined): boolean {
  return !!(branch || field.hint.flat) && control.name === 'object';
}

/** The name of the last row, if that ends with add buttons of its own. */
function openEnd(object: Place, rows: readonly PlannedRow[]): string | undefined {
  const row = rows.at(-1);
  if (!row || !('name' in row) || rows.length > MANY_ROWS) return undefined;
  const last = object.child(row.name);
  const control = object.session.controlAt(last);
  const isDrawn = control.layout === 'section' && (isHeadless(last, control, row.branch) || isOpen(last));
  return isDrawn && control.endsWithAdd ? row.name : undefined;
}

/** One field, in the frame that its control asks for. */
function FramedField({ branch, ...props }: FieldViewProps): ReactElement {
  const { place } = props;
  const control = useControl(place);
  if (control.layout === 'row') {
    const Frame = props.entry?.keyInput ? KeyedRow : Row;
    return (
      <Frame {...props} control={control}>
        {control.covers && (
          <ObjectFields place={place} omit={control.covers} common={NO_FIELDS} className={classes.below} />
        )}
      </Frame>
    );
  }
  if (isHeadless(place, control, branch)) return <Branch place={place} control={control} />;
  return <Section {...props} control={control} />;
}

export const FieldView = memo((props: FieldViewProps): ReactElement | null =>
  useHasPlace(props.place.session.firstFrame) ? <FramedField {...props} /> : null,
);

/** Pass the same `omit` and `common` arrays on every render. */
interface ObjectFieldsProps extends PlanOptions {
  readonly place: Place;
  /** Whether "Add field" ends the rows. */
  readonly adds?: boolean;
  readonly className?: string;
}

export function ObjectFields({
  place,
  omit,
  common,
  adds,
  className = classes.stack,
}: ObjectFieldsProps): ReactElement | null {
  const derive = useCallback(
    (object: Place) => {
      const plan = planFields(object, { omit, common });
      return { ...plan, end: openEnd(object, plan.rows) ?? null };
    },
    [omit, common],
  );
  const { rows, addable, end } = useDerived(place, derive);
  const above = useOffersAbove(place);
  const offers = useMemo(() => {
    const takesAnyName = place.field.child('') !== undefined;
    return adds && (addable.length > 0 || takesAnyName) ? [{ place, names: addable }, ...above] : above;
  }, [place, adds, addable, above]);
  const handed = useMemo(() => (end === null ? undefined : { to: place.child(end), offers }), [place, end, offers]);
  if (rows.length === 0 && offers.length === 0) return null;
  const draw = (row: PlannedRow | undefined): ReactElement => {
    if (row && 'name' in row) {
      return <FieldView key={`/${row.name}`} place={place.child(row.name)} branch={row.branch} />;
    }
    const choice = row && place.field.choices[row.choice];
    return choice ? <ChoicePicker key={row.choice} place={place} choice={choice} /> : <span />;
  };
  return (
    <div className={className}>
      <HandedDown value={handed}>
        <Rows
          place={place}
          count={rows.length}
          many={MANY_FIELDS}
          row={(index) => draw(rows[index])}
          indexOf={(name) => rows.findIndex((row) => 'name' in row && row.name === name)}
        />
      </HandedDown>
      {!handed && offers.length > 0 && (
        <div className={classes.footer}>
          <AddField offers={offers} />
        </div>
      )}
    </div>
  );
}
