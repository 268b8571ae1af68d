// biome-ignore-all lint/a11y/useSemanticElements: rows may be windowed, and a cell's findings span its row
// biome-ignore-all lint/a11y/useFocusableInteractive: the rows and headers of a table take no focus
import { isList } from '@formwork/document';
import { ChevronRight } from 'lucide-react';
import { type CSSProperties, memo, type ReactElement } from 'react';
import { type Control, type ControlProps, RANK } from '../controls/control.ts';
import { ListFooter } from '../controls/list.tsx';
import { objectControl } from '../controls/object.tsx';
import { IconButton } from '../inputs/buttons.tsx';
import { FieldActions } from '../layout/field-actions.tsx';
import { Cell, Part } from '../layout/field-input.tsx';
import { FieldView, NO_FIELDS, ObjectFields } from '../layout/field-view.tsx';
import layout from '../layout/layout.module.css';
import { Notes } from '../layout/notes.tsx';
import { LabelText } from '../layout/row.tsx';
import { Rows } from '../layout/rows.tsx';
import type { Place } from '../state/place.ts';
import { useControl, useLength, useWatch, useWrapper } from '../state/watch.ts';
import { StringList } from './string-list.tsx';
import { covering, hasFields } from './structure.ts';
import classes from './table.module.css';

interface RowProps {
  readonly place: Place;
  readonly columns: readonly string[];
}

const ITEM = {};

function TableCell({ place }: ControlProps): ReactElement {
  const isChips = useControl(place).name === 'string-list';
  return (
    <div role="cell" className={layout.part}>
      {isChips ? (
        <Part place={place}>
          <StringList place={place} chips />
        </Part>
      ) : (
        <Cell place={place} />
      )}
    </div>
  );
}

/** The fields that have no column stand below the row: those that are set, and on request the rest. */
function CellsRow({ place, columns }: RowProps): ReactElement {
  const expanded = useWatch(place, () => place.mark.expanded === true);
  const hasMore = Object.keys(place.field.schema.properties ?? {}).length > columns.length;
  return (
    <div role="row" className={classes.row} {...useWrapper(place)}>
      {columns.map((name) => (
        <TableCell key={name} place={place.child(name)} />
      ))}
      <div role="cell" className={layout.part}>
        <span className={classes.more}>
          {hasMore && (
            <IconButton
              icon={ChevronRight}
              label={`More fields of ${place.label}`}
              aria-expanded={expanded}
              onClick={() => place.session.mark(place.pointer, { expanded: !expanded })}
            />
          )}
        </span>
        <FieldActions place={place} control={objectControl} />
        <Notes place={place} />
        <ObjectFields
          place={place}
          omit={columns}
          common={expanded ? undefined : NO_FIELDS}
          adds={expanded}
          className={`${layout.below} ${classes.below}`}
        />
      </div>
    </div>
  );
}

const TableRow = memo(({ place, columns }: RowProps): ReactElement => {
  const hasOwnView = useWatch(place, () => place.mark.view !== undefined);
  if (!hasOwnView) return <CellsRow place={place} columns={columns} />;
  return (
    <div role="row">
      <div role="cell">
        <FieldView place={place} entry={ITEM} />
      </div>
    </div>
  );
});

function Table({ place }: ControlProps): ReactElement {
  const length = useLength(place);
  const { columns = NO_FIELDS } = place.field.hint;
  return (
    <div className={layout.entries}>
      {length > 0 && (
        <div
          role="table"
          aria-label={place.label}
          className={classes.table}
          style={{ '--columns': columns.length } as CSSProperties}
        >
          <div role="row" className={classes.row}>
            {columns.map((name) => (
              <span key={name} role="columnheader" title={name}>
                <LabelText place={place.at(0, name)} />
              </span>
            ))}
          </div>
          <Rows
            place={place}
            count={length}
            row={(index) => <TableRow key={index} place={place.child(index)} columns={columns} />}
            indexOf={Number}
          />
        </div>
      )}
      <ListFooter place={place} />
    </div>
  );
}

export const tableControl: Control = {
  name: 'table',
  rank: RANK.hint,
  layout: 'section',
  matches(field) {
    const item = field.child(0);
    return !!field.hint.columns && !!item && hasFields(item, ...field.hint.columns);
  },
  accepts(value, field) {
    const { accepts } = covering(...(field.hint.columns ?? []));
    const item = field.child(0);
    return !!item && isList(value) && value.every((row) => accepts(row, item));
  },
  endsWithAdd: true,
  Body: Table,
};
