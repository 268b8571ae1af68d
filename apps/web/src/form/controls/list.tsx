import { isList } from '@formwork/document';
import type { ReactElement } from 'react';
import { AddButton } from '../inputs/buttons.tsx';
import { AddFieldAbove } from '../layout/add-field.tsx';
import { FieldView } from '../layout/field-view.tsx';
import { BlankNote } from '../layout/help.tsx';
import classes from '../layout/layout.module.css';
import { Rows } from '../layout/rows.tsx';
import { itemNameOf } from '../plan/describe-field.ts';
import { appendItem } from '../state/edit-entries.ts';
import { useLength } from '../state/watch.ts';
import { type Control, type ControlProps, holdsScalar, RANK } from './control.ts';

const ITEM = {};

export function ListFooter({ place, label }: ControlProps): ReactElement {
  return (
    <div className={classes.footer}>
      <AddButton onClick={() => appendItem(place)}>Add {label ?? itemNameOf(place.field, place.label)}</AddButton>
      <BlankNote place={place} />
      <AddFieldAbove place={place} />
    </div>
  );
}

export function ListBody({ place, label }: ControlProps): ReactElement {
  const length = useLength(place);
  return (
    <div className={classes.entries}>
      <Rows
        place={place}
        count={length}
        row={(index) => <FieldView key={index} place={place.child(index)} entry={ITEM} />}
        indexOf={Number}
      />
      <ListFooter place={place} label={label} />
    </div>
  );
}

export const listControl: Control = {
  name: 'list',
  rank: RANK.type,
  layout: 'section',
  matches: ({ schema }) => !!schema.items,
  accepts: isList,
  endsWithAdd: true,
  Body: ListBody,
};

/** Numbers, enums and the like are short enough to stand beside their label. */
export const shortListControl: Control = {
  ...listControl,
  name: 'short-list',
  layout: 'row',
  matches: ({ schema }) => !!schema.items && holdsScalar(schema.items),
};
